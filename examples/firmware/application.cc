// What a firmware does with the bundle of a model that takes one int8 picture and gives int8 scores.

#include "classifier_example.h"
#include "classifier_self_test.h"

#include <algorithm>
#include <cstdint>

// Call this once the NPU's driver is initialised. It prints the line that `carina board-log` reads.
bool start_classifier() {
#ifndef CLASSIFIER_NO_SELF_TEST
    if (!classifier_self_test()) {
        return false;
    }
#endif
    return classifier_setup();
}

// The class with the highest score, or -1 if the inference fails.
int classify(const int8_t picture[CLASSIFIER_INPUT0_BYTES]) {
    static int8_t scores[CLASSIFIER_OUTPUT0_BYTES];
    const void* inputs[] = {picture};
    void* outputs[] = {scores};
    if (!classifier_run(inputs, outputs)) {
        return -1;
    }
    return static_cast<int>(std::max_element(scores, scores + CLASSIFIER_OUTPUT0_BYTES) - scores);
}
