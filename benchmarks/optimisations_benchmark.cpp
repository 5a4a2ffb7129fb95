// What each optimisation is worth: compiles models with all of them and with one switched off, for a U55-128.
//
//     optimisations_benchmark MODEL...

#include "base/result.h"
#include "compile/compile.h"
#include "model/reader.h"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <vector>

namespace {

using namespace carina;
using compile::Optimisations;

// Sums of logarithms over the models.
struct Figures {
    double sizeArena = 0;
    double sizeCycles = 0;
    double speedCycles = 0;
};

Figures measure(const std::vector<model::Model>& models, const Optimisations& optimisations) {
    Figures figures;
    for (const model::Model& model : models) {
        const auto small = compile::compile(model, {.goal = compile::Goal::Size, .optimisations = optimisations});
        const auto fast = compile::compile(model, {.goal = compile::Goal::Performance, .optimisations = optimisations});
        figures.sizeArena += std::log(small.arenaBytes + 1);
        figures.sizeCycles += std::log(small.cycles + 1);
        figures.speedCycles += std::log(fast.cycles + 1);
    }
    return figures;
}

void compare(std::span<char*> paths) {
    std::vector<model::Model> models;
    for (const char* path : paths) {
        models.push_back(model::readModelFile(path));
    }
    const Figures all = measure(models, {});
    const auto ratio = [&](double without, double with) {
        return std::exp((without - with) / static_cast<double>(models.size()));
    };
    fmt::print("| Without | `Size` arena | `Size` cycles | `Performance` cycles |\n|---|---|---|---|\n");
    for (const auto& [name, member] : compile::kOptimisationSwitches) {
        Optimisations optimisations;
        optimisations.*member = false;
        const Figures without = measure(models, optimisations);
        fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} |\n", name, ratio(without.sizeArena, all.sizeArena),
                   ratio(without.sizeCycles, all.sizeCycles), ratio(without.speedCycles, all.speedCycles));
    }
}

} // namespace

int main(int argc, char** argv) {
    const auto result = attempt([&] {
        if (argc < 2) {
            fail("usage", "usage: optimisations_benchmark MODEL...");
        }
        compare(std::span(argv, argc).subspan(1));
    });
    if (!result) {
        fmt::print(stderr, "{}\n", result.error().message.english());
    }
    return result ? 0 : 1;
}
