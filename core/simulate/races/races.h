#pragma once

// A second judge of races, which shares no hazard code with the compiler or the legality checker. It compares no
// address ranges. It runs each stream, in memory where every byte holds the mark of the command that last wrote it:
//
//   1. one command after the other, as the simulation of values does;
//   2. with every block of an operation as early, and every transfer as late, as waits and queue depths allow;
//   3. with every transfer as early, and every block as late, as waits, queue depths and BLOCKDEP allow.
//
// A stream has no race if each command reads the same marks all three times. Marks in place of values make the answer
// hold for every input, also where the bytes at stake are equal by chance or a later layer hides them.
//
// Within each queue writes land in order. So an operation may overwrite what the one before it reads, as in the
// streams of Vela and of board vendors.

#include "base/diagnostic.h"
#include "base/job.h"
#include "npu/image.h"

namespace carina::simulate {

// The first race of an image whose commands are decoded, located in it. That is an error with the code "race", or a
// warning with "unproven-race" if it is a race only unless the NPU fetches in smaller jobs than any source promises.
std::optional<Diagnostic> findRace(const npu::Image& image, const Job& job = {});

} // namespace carina::simulate
