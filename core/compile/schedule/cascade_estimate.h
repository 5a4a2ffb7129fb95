#pragma once

// Estimates the SRAM that the feature maps of a cascade need, without building its stripes.

#include "compile/schedule/storage.h"

#include <vector>

namespace carina::compile {

// Grows a cascade towards the front one pass at a time, since what a pass must keep follows from its readers.
class CascadeEstimate {
public:
    CascadeEstimate(const Dataflow& flow, const StoragePolicy& policy);

    // Of one step that runs whole.
    [[nodiscard]] int64_t wholeBytes(StepIndex step) const { return wholeBytes_[step]; }
    [[nodiscard]] const Storage& storage(int buffer, bool rolls) const { return (rolls ? rolling_ : whole_)[buffer]; }

    // Of a cascade that advances by so many channels.
    [[nodiscard]] int64_t slicedBytes(StepRange steps, int channels) const;

    // Starts an empty cascade that will end before the step `end`.
    void restart(StepIndex end, int stripeRows);
    // Adds the step before the first.
    void prepend();
    [[nodiscard]] int64_t bytes() const;
    // What no longer cascade can do without.
    [[nodiscard]] int64_t settledBytes() const { return afterBytes_ + innerBytes_ + passingBytes_; }

private:
    // What the passes added so far read of a buffer while the last of them computes its first stripe.
    struct Window {
        int64_t cascade = -1;
        int64_t begin = 0; // in bytes of the dense buffer
        int64_t end = 0;
        int64_t keptBytes = 0; // its share of inputKeptBytes_
    };

    [[nodiscard]] int64_t sramBytes(const Storage& storage) const;
    [[nodiscard]] int64_t windowBytes(int buffer, const Storage& storage) const;
    [[nodiscard]] int leadOf(const Pass& pass, int stripeRows) const;
    void touch(const Pass& pass, Role role, Range rows);
    void write(const Pass& pass, int lead);

    const Dataflow& flow_;
    std::vector<Storage> whole_;
    std::vector<Storage> rolling_;
    std::vector<int64_t> wholeBytes_;
    std::vector<int64_t> liveAfter_;
    std::vector<Window> windows_;

    int64_t cascade_ = 0;
    StepRange steps_;
    int stripeRows_ = 0;
    int64_t afterBytes_ = 0;        // live when the cascade ends
    int64_t innerBytes_ = 0;        // buffers that live only within it
    int64_t passingBytes_ = 0;      // ... but for those that keep no rows between stripes, and share this much
    int64_t lastPassingBytes_ = 0;  // what the pass after the first reads of those
    int64_t inputBytes_ = 0;        // buffers from before it that die in it
    int64_t inputKeptBytes_ = 0;    // ... and what is left of them at the last stripe
    int64_t outputBytes_ = 0;       // buffers that it begins and that outlive it
    int64_t outputStripeBytes_ = 0; // ... and what there is of them at the first stripe
};

} // namespace carina::compile
