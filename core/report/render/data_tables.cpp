#include "model/operator_table.h"
#include "report/assess/data_words.h"
#include "report/render/tables.h"

#include <fmt/format.h>

namespace carina::report {

Table previewTable(const Report& report) {
    Table table{phrase("Preview as int8, before calibration")};
    if (report.preview) {
        table.rows = {{{report.preview->verdict.label}, {previewText(*report.preview)}}};
    }
    return table;
}

Table trialTable(const Report& report) {
    constexpr size_t kClassesShown = 3;
    Table table{phrase("Samples"), {phrase("Sample"), phrase("Class"), phrase("Top classes")}};
    for (int sample = 0;
         report.trial && sample < report.trial->data->size() && !report.trial->topClasses[sample].empty(); ++sample) {
        const samples::DataSet& data = *report.trial->data;
        std::vector<std::string> top;
        for (const trial::Score& score : report.trial->topClasses[sample]) {
            top.push_back(fmt::format("{} ({:.3g})", data.className(score.number), score.value));
        }
        top.resize(std::min(top.size(), kClassesShown));
        table.rows.push_back({{data.nameOf(sample)},
                              {data.classOf(sample) ? data.className(*data.classOf(sample)) : ""},
                              {fmt::to_string(fmt::join(top, ", "))}});
    }
    return table;
}

Table accuracyTable(const Report& report) {
    Table table{phrase("Accuracy")};
    if (report.accuracy) {
        table.rows = {{{phrase("Float model")}, {report.accuracy->floatName}},
                      {{phrase("Result")}, {accuracyText(*report.accuracy)}},
                      {{phrase("Blame")}, {blameText(report)}}};
    }
    return table;
}

Table blameTable(const Report& report) {
    Table table{phrase("Signal over error, by operator"),
                {phrase("Operator"), phrase("Blame"), phrase("Own"), phrase("Accumulated"), phrase("Saturated"),
                 phrase("Cause")}};
    if (report.accuracy) {
        for (const quantize::OperatorAccuracy& own : report.accuracy->operators) {
            table.rows.push_back({{model::operatorLabel(report.source->model->subgraph(0), own.op)},
                                  {shareText(own.blame)},
                                  {decibelText(own.ownDb)},
                                  {decibelText(own.accumulatedDb)},
                                  {shareText(own.saturatedShare)},
                                  {own.cause}});
        }
    }
    return table;
}

} // namespace carina::report
