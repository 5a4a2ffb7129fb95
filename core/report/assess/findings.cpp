#include "report/assess/findings.h"

#include "analysis/runtime_support.h"
#include "model/open_inputs.h"
#include "report/assess/data_words.h"

#include <algorithm>
#include <map>
#include <set>

namespace carina::report {
namespace {

template <typename Predicate>
std::vector<Location> cpuOperatorsThat(const Source& source, const Build& build, const Predicate& matches) {
    std::vector<Location> found;
    for (const compile::Placement& placement : build.compiled.placement) {
        const model::Subgraph& subgraph = source.model->subgraph(placement.subgraph);
        if (placement.device == compile::Device::Cpu && !subgraph.isValidation() &&
            matches(subgraph, subgraph.op(placement.op))) {
            found.push_back({placement.subgraph, placement.op});
        }
    }
    return found;
}

bool holdsAfter(const Build& build, const Source& source, const Finding& finding) {
    const Location& where = finding.where;
    if (where.op < 0) {
        return true;
    }
    // The NPU takes a whole island as one table, or none of it.
    if (finding.code == "float-island") {
        return build.operators[where.subgraph][where.op].placement.device == compile::Device::Cpu;
    }
    if (!build.settings.runtime().isMicro && (finding.code == "micro-type" || finding.code == "no-micro-kernel")) {
        return false;
    }
    if (finding.code == "micro-type") {
        return build.operators[where.subgraph][where.op].placement.device ==
               compile::Device::Cpu; // or the verdict tells
    }
    if (finding.code == "no-micro-kernel" || finding.code == "operator-version") {
        const model::OpCode code = source.model->subgraph(where.subgraph).op(where.op).code;
        const auto isAlike = [code](const model::Subgraph&, const model::Operator& op) { return op.code == code; };
        return !cpuOperatorsThat(source, build, isAlike).empty();
    }
    return true;
}

} // namespace

bool needsInputSizes(const Source& source) {
    return !source.isCompiled && std::ranges::any_of(model::openInputs(*source.model), &model::OpenInput::needsSize);
}

std::vector<Finding> sourceFindings(const Report& report) {
    std::vector<Finding> findings = report.source->findings;
    if (report.build) {
        std::erase_if(findings,
                      [&](const Finding& finding) { return !holdsAfter(*report.build, *report.source, finding); });
    }
    return findings;
}

std::vector<Finding> Report::findings() const {
    std::vector<Finding> all = build ? advice.value_or(build->findings) : std::vector<Finding>();
    std::ranges::move(sourceFindings(*this), std::back_inserter(all));
    if (accuracy && accuracy->isPoor()) {
        all.push_back({{Severity::Warning,
                        "poor-accuracy",
                        phrase("Quantizing has cost this model much of its accuracy. {0}", blameText(*this)),
                        {},
                        {0, accuracy->worst().op}}});
    }
    std::ranges::stable_sort(all, std::greater(), &Finding::severity);
    return all;
}

std::vector<Finding> condensedFindings(const Report& report) {
    constexpr size_t kMostListed = 2;
    std::vector<Finding> all = report.findings();
    std::map<std::string, std::vector<Location>> placesOf;
    const auto isRepeatable = [](const Finding& each) {
        return each.severity == Severity::Note && each.related.empty() && !each.settings;
    };
    for (const Finding& finding : all) {
        if (isRepeatable(finding) && finding.where.op >= 0) {
            placesOf[finding.code].push_back(finding.where);
        }
    }
    std::vector<Finding> condensed;
    std::set<std::string> told;
    for (Finding& finding : all) {
        const std::vector<Location>& places = placesOf[finding.code];
        if (!isRepeatable(finding) || places.size() <= kMostListed) {
            condensed.push_back(std::move(finding));
        } else if (finding.where.op >= 0 && told.insert(finding.code).second) {
            finding.message =
                phrase("{0} The same holds for at least {1} other operators.", finding.message, places.size() - 1);
            finding.related = places;
            condensed.push_back(std::move(finding));
        }
    }
    return condensed;
}

bool isStatedBy(const Verdict& verdict, const Finding& finding) {
    const auto isSame = [message = finding.message.english()](const Text& line) { return line.english() == message; };
    return isSame(verdict.headline) || std::ranges::any_of(verdict.explanation, isSame);
}

std::vector<Location> operatorsWithoutKernel(const Source& source, const Build& build) {
    return cpuOperatorsThat(source, build, [&](const model::Subgraph& subgraph, const model::Operator& op) {
        return !build.settings.runtime().hasKernel(subgraph, op);
    });
}

} // namespace carina::report
