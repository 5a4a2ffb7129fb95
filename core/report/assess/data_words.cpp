#include "report/assess/data_words.h"
#include "model/operator_table.h"
#include "report/assess/words.h"

#include <fmt/format.h>

namespace carina::report {

Text decibelText(double decibels) {
    return Text::numeral(fmt::format("{:.1f} dB", decibels));
}

Text shareText(double share) {
    return Text::numeral(fmt::format("{:.1f}%", 100 * share));
}

Text previewText(const Preview& preview) {
    const Usage& usage = preview.usage;
    const Text onCpu =
        preview.cpuOperators.empty() ? phrase("nothing") : Text(fmt::to_string(fmt::join(preview.cpuOperators, ", ")));
    return phrase("As int8 it would take about {0} of SRAM, {1} of flash and an estimated {2} on the NPU, with {3} "
                  "on the CPU.",
                  formatBytes(usage.sramBytes), formatBytes(usage.flashBytes), formatSeconds(usage.npuSeconds), onCpu);
}

Text trialText(const trial::Trial& trial) {
    const Text ran = trial.isSimulated ? phrase("Samples run in the simulator: {0}.", trial.data->size())
                                       : phrase("Samples run: {0}.", trial.data->size());
    return trial.accuracy ? phrase("{0} The top class is right for {1}.", ran, shareText(*trial.accuracy)) : ran;
}

Text accuracyText(const quantize::Accuracy& accuracy) {
    const Text ratio =
        accuracy.isHeldOut
            ? phrase("The output's signal is {0} over its error, on {1} samples that calibration did not use.",
                     decibelText(accuracy.sqnrDb), accuracy.samples)
            : phrase("The output's signal is {0} over its error, on {1} samples.", decibelText(accuracy.sqnrDb),
                     accuracy.samples);
    if (accuracy.floatRight) {
        return phrase("{0} The top class is right for {1}, and in float for {2}.", ratio,
                      shareText(*accuracy.integerRight), shareText(*accuracy.floatRight));
    }
    return accuracy.agreement
               ? phrase("{0} The top class is the float model's for {1}.", ratio, shareText(*accuracy.agreement))
               : ratio;
}

Text blameText(const Report& report) {
    const quantize::OperatorAccuracy& worst = report.accuracy->worst();
    const Text blame =
        phrase("{0} is most to blame, with {1} of the error.",
               model::operatorLabel(report.source->model->subgraph(0), worst.op), shareText(worst.blame));
    return worst.cause.empty() ? blame : phrase("{0} {1}", blame, worst.cause);
}

} // namespace carina::report
