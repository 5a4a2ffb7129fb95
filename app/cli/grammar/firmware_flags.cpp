// The flags of the firmware bundle, and of the commands that test a board.

#include "grammar.h"

namespace carina::cli {

void addFirmware(CLI::App& app, Arguments& arguments) {
    workflow::Destinations& to = arguments.destinations;
    addValue(app, "--firmware", "DIR", "Write the firmware bundle. {name} is the model's", into(to.firmwareFolder));
    addSwitch(app, "--force", "Write all the same when the model does not fit, is too slow or cannot run", to.force);
    addValue(app, "--firmware-name", "NAME", "Start the bundle's files and symbols with this", into(to.firmwareName));
}

void defineBoardLog(CLI::App& app, Arguments& arguments) {
    addValue(app, "LOG", "FILE", "What the board printed, or - for standard input", into(arguments.boardLog));
    addJson(app, arguments);
    addTarget(app, arguments.settings);
    addSchedule(app, arguments.settings);
}

void defineBoardTest(CLI::App& app, Arguments& arguments) {
    addValue(app, "DIR", "DIR", "Where the sources go", into(arguments.output));
    addTarget(app, arguments.settings);
    afterParsing(app, [&] {
        // The driver refuses commands for any other NPU, so a default would only waste a trip to the board.
        if (arguments.settings.target.board.empty() && arguments.settings.target.accelerator.empty()) {
            complainOfMissing("--board or --accelerator-config");
        }
    });
}

} // namespace carina::cli
