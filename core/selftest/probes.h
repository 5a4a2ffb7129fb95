#pragma once

// Small models for a real board. Each makes the compiler use one thing that it takes on trust: a rule that is inferred,
// or a setting that no stream known to have run on silicon shows.

#include "compile/compile.h"
#include "selftest/trusted.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carina::selftest {

// How a user's own compile does without what a probe tries.
struct Remedy {
    bool forbidsOverlap = false;
    std::string_view without;                    // a name of compile::kOptimisationSwitches
    std::vector<model::OpCode> ignoredOperators; // the usual sources of it; reliancesOf finds those of a model
    bool needsPins = false;                      // operators of almost any type can be its source

    // As the command line takes them. Empty if nothing can avoid it.
    [[nodiscard]] std::string flags() const;
};

struct Probe {
    const char* name = "";
    const char* tries = ""; // in English, since it is written into sources
    bool (*appliesTo)(const npu::Target&) = nullptr;
    model::Model (*model)() = nullptr;
    Evidence isShownBy = nullptr;
    Remedy remedy;
    // Whatever else other probes try is switched off, so that one fault fails one probe.
    void (*allow)(compile::Options&) = nullptr;
};

std::span<const Probe> probes();

// A model's commands use what a probe tries.
struct Reliance {
    const Probe* probe = nullptr;
    std::vector<int> operators; // of the source's main subgraph; none for what lies between commands
};
std::vector<Reliance> reliancesOf(const compile::Compiled& compiled, const npu::Target& target);

struct CompiledProbe {
    const Probe* probe = nullptr;
    model::Model source;
    compile::Options options;
    compile::Compiled compiled; // its cycles are estimated for the target that was asked for
};

// Those that apply to the target, in the order of probes(). One whose commands would not show what it
// tries is left out.
std::vector<CompiledProbe> compileProbes(const npu::Target& target, const Job& job = {});

} // namespace carina::selftest
