// The flags of the firmware bundle.

#include "grammar.h"

namespace carina::cli {

void addFirmware(CLI::App& app, Arguments& arguments) {
    workflow::Destinations& to = arguments.destinations;
    addValue(app, "--firmware", "DIR", "Write the firmware bundle. {name} is the model's", into(to.firmwareFolder));
    addSwitch(app, "--force", "Write all the same when the verdict is \"Does not fit\" or \"Cannot run\"", to.force);
    addValue(app, "--firmware-name", "NAME", "Start the bundle's files and symbols with this", into(to.firmwareName));
}

} // namespace carina::cli
