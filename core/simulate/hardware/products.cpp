#include "simulate/hardware/products.h"

// On x86 this file is compiled for the baseline and for AVX2; elsewhere for the baseline alone.
#ifndef HWY_TARGET_INCLUDE
#ifdef __x86_64__
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#else
#define HWY_COMPILE_ONLY_STATIC
#endif
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulate/hardware/products.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carina::simulate::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void dotProducts(const int16_t* patch, const int16_t* filters, size_t length, size_t filterCount, int32_t* sums) {
    const hn::CappedTag<int32_t, kDotLengthStep / 2> wide;
#if HWY_TARGET == HWY_SCALAR
    const hn::Rebind<int16_t, decltype(wide)> narrow;
#else
    const hn::Repartition<int16_t, decltype(wide)> narrow;
#endif
    for (size_t first = 0; first < filterCount; first += kDotFilterStep, filters += kDotFilterStep * length) {
        auto a = hn::Zero(wide), b = a, c = a, d = a;
        // Some instruction sets put half of the products in a second sum.
        auto restA = a, restB = a, restC = a, restD = a;
        for (size_t i = 0; i < length; i += hn::Lanes(narrow)) {
            const auto values = hn::LoadU(narrow, patch + i);
            a = hn::ReorderWidenMulAccumulate(wide, values, hn::LoadU(narrow, filters + i), a, restA);
            b = hn::ReorderWidenMulAccumulate(wide, values, hn::LoadU(narrow, filters + length + i), b, restB);
            c = hn::ReorderWidenMulAccumulate(wide, values, hn::LoadU(narrow, filters + 2 * length + i), c, restC);
            d = hn::ReorderWidenMulAccumulate(wide, values, hn::LoadU(narrow, filters + 3 * length + i), d, restD);
        }
        sums[first] = hn::GetLane(hn::SumOfLanes(wide, hn::Add(a, restA)));
        sums[first + 1] = hn::GetLane(hn::SumOfLanes(wide, hn::Add(b, restB)));
        sums[first + 2] = hn::GetLane(hn::SumOfLanes(wide, hn::Add(c, restC)));
        sums[first + 3] = hn::GetLane(hn::SumOfLanes(wide, hn::Add(d, restD)));
    }
}

void multiplyAdd(const int16_t* a, const int16_t* b, size_t count, int32_t* sums) {
    const hn::ScalableTag<int32_t> wide;
    const hn::Rebind<int16_t, decltype(wide)> narrow;
    size_t i = 0;
    for (; i + hn::Lanes(wide) <= count; i += hn::Lanes(wide)) {
        const auto products =
            hn::Mul(hn::PromoteTo(wide, hn::LoadU(narrow, a + i)), hn::PromoteTo(wide, hn::LoadU(narrow, b + i)));
        hn::StoreU(hn::Add(hn::LoadU(wide, sums + i), products), wide, sums + i);
    }
    for (; i < count; ++i) {
        sums[i] = static_cast<int32_t>(int64_t{sums[i]} + int64_t{a[i]} * b[i]);
    }
}

} // namespace carina::simulate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
// Highway's own dispatch needs its library, whose loading would slow every start of Carina.
#if HWY_TARGETS & HWY_AVX2
#define CARINA_FASTEST(function)                                                                                       \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? N_AVX2::function                               \
                                                                      : HWY_STATIC_DISPATCH(function))
#else
#define CARINA_FASTEST(function) HWY_STATIC_DISPATCH(function)
#endif

namespace carina::simulate {

void dotProducts(const int16_t* patch, const int16_t* filters, size_t length, size_t filterCount, int32_t* sums) {
    CARINA_FASTEST(dotProducts)(patch, filters, length, filterCount, sums);
}

void multiplyAdd(const int16_t* a, const int16_t* b, size_t count, int32_t* sums) {
    CARINA_FASTEST(multiplyAdd)(a, b, count, sums);
}

} // namespace carina::simulate
#endif
