// Stands in for firmware, so that the example builds without TFLite Micro. application.cc shows how to run the model.

#include "classifier_model.h"

#include <cstdio>

int main() {
    const bool isModel = classifier_model[4] == 'T' && classifier_model[5] == 'F';
    std::printf("The model takes %d bytes of flash and an arena of %d bytes.\n", CLASSIFIER_MODEL_BYTES,
                CLASSIFIER_ARENA_BYTES);
    return isModel ? 0 : 1;
}
