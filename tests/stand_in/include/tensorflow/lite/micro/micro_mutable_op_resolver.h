// The part of TFLite Micro's interface that a bundle's resolver uses. The stand-in's CPU has every kernel anyway.
#pragma once

// NOLINTBEGIN: these are another project's names.
#include <cstddef>

enum TfLiteStatus { kTfLiteOk, kTfLiteError };

#define TF_LITE_ENSURE_STATUS(call)                                                                                    \
    do {                                                                                                               \
        if ((call) != kTfLiteOk) {                                                                                     \
            return kTfLiteError;                                                                                       \
        }                                                                                                              \
    } while (false)

struct TfLiteTensor {
    struct {
        void* data;
    } data;
    size_t bytes;
};

struct TfLiteIntArray {
    int size;
    const int* data;
};

struct TfLiteNode {
    const TfLiteIntArray* inputs;
    const TfLiteIntArray* outputs;
};

struct TfLiteContext {
    TfLiteTensor* tensors;

    TfLiteTensor* GetEvalTensor(const TfLiteContext*, int index) const { return tensors + index; }
};

struct TFLMRegistration {
    TfLiteStatus (*invoke)(TfLiteContext*, TfLiteNode*);
};

namespace tflite {

TfLiteStatus InvokeEthosU(TfLiteContext* context, TfLiteNode* node);

class MicroOpResolver {
public:
    const TFLMRegistration* FindOp(const char*) const { return npu_.invoke != nullptr ? &npu_ : nullptr; }

protected:
    TFLMRegistration npu_{};
};

template <unsigned Capacity>
class MicroMutableOpResolver : public MicroOpResolver {
public:
    TfLiteStatus AddEthosU() {
        npu_.invoke = InvokeEthosU;
        return Add();
    }
    TfLiteStatus AddAssignVariable() { return Add(); }
    TfLiteStatus AddConv2D() { return Add(); }
    TfLiteStatus AddCos() { return Add(); }
    TfLiteStatus AddDepthwiseConv2D() { return Add(); }
    TfLiteStatus AddDequantize() { return Add(); }
    TfLiteStatus AddQuantize() { return Add(); }
    TfLiteStatus AddReadVariable() { return Add(); }
    TfLiteStatus AddSoftmax() { return Add(); }
    TfLiteStatus AddVarHandle() { return Add(); }

private:
    TfLiteStatus Add() { return ++count_ <= Capacity ? kTfLiteOk : kTfLiteError; }

    unsigned count_ = 0;
};

} // namespace tflite
// NOLINTEND
