// The part of TFLite Micro's interface that a bundle's example and self-test use. tests/stand_in implements it.
#pragma once

#include "micro_mutable_op_resolver.h"

// NOLINTBEGIN: these are another project's names.
#include <cstdint>

namespace tflite {

struct Model;

inline const Model* GetModel(const void* bytes) {
    return static_cast<const Model*>(bytes);
}

struct MicroAllocator {
    static MicroAllocator* Create(uint8_t* arena, size_t bytes) {
        static MicroAllocator allocator;
        allocator = {arena, bytes};
        return &allocator;
    }

    uint8_t* arena;
    size_t bytes;
};

struct MicroResourceVariables {
    static MicroResourceVariables* Create(MicroAllocator*, int) { return nullptr; }
};

// Only the newest one is alive.
class MicroInterpreter {
public:
    MicroInterpreter(const Model* model, const MicroOpResolver& resolver, uint8_t* arena, size_t bytes);
    MicroInterpreter(const Model* model, const MicroOpResolver& resolver, MicroAllocator* allocator,
                     MicroResourceVariables*)
        : MicroInterpreter(model, resolver, allocator->arena, allocator->bytes) {}

    TfLiteStatus AllocateTensors();
    TfLiteStatus Invoke();
    size_t inputs_size() const;
    size_t outputs_size() const;
    TfLiteTensor* input(size_t index);
    TfLiteTensor* output(size_t index);
};

} // namespace tflite
// NOLINTEND
