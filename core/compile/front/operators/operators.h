#pragma once

// Each states an operator as the primitives that reproduce its reference kernel bit for bit, or refuses.

#include "compile/front/site.h"
#include "compile/primitive/scales.h"

namespace carina::compile::front {

// layers.cpp
void lowerConvolution(Site& site);
void lowerDepthwise(Site& site);
void lowerTransposedConvolution(Site& site);
void lowerPooling(Site& site);
void lowerFullyConnected(Site& site);
void lowerBatchMatMul(Site& site);

// lstm.cpp
void lowerLstm(Site& site);

// arithmetic.cpp
void lowerSum(Site& site);
void lowerProduct(Site& site);
void lowerExtremum(Site& site);
void lowerSquaredDifference(Site& site);
void lowerNegation(Site& site);
void lowerDivision(Site& site);

// logic.cpp
void lowerComparison(Site& site);
void lowerLogic(Site& site);
void lowerSelect(Site& site);

// activation.cpp. A function of one 8-bit tensor is a table, and never gets to its operator's lowering.
void lowerTable(Builder& builder, Values& values, const model::Subgraph& subgraph, int op, const Fate& fate,
                std::vector<int> sources, bool mayFuse);
void lowerOnlyAsTable(Site& site);
void lowerRelu(Site& site);
void lowerLeakyRelu(Site& site);
void lowerPrelu(Site& site);
void lowerAbs(Site& site);
void lowerCurve(Site& site);
void lowerInterpolated(Site& site);
void lowerQuantize(Site& site);
void lowerCast(Site& site);

// reduction.cpp
void lowerMeanOrSum(Site& site);
void lowerReduceExtremum(Site& site);
void lowerArgExtremum(Site& site);
void lowerSoftmax(Site& site);
void lowerL2Normalization(Site& site);

// resize.cpp
void lowerResizeNearest(Site& site);
void lowerResizeBilinear(Site& site);

// views.cpp
void lowerReshape(Site& site);
void lowerTranspose(Site& site);
void lowerReverse(Site& site);
void lowerSlice(Site& site);
void lowerStridedSlice(Site& site);
void lowerSplit(Site& site);
void lowerUnpack(Site& site);
void lowerBroadcast(Site& site);
void lowerTile(Site& site);

// copies.cpp
void lowerJoin(Site& site);
void lowerPad(Site& site);
void lowerFill(Site& site);
void lowerMirrorPad(Site& site);
void lowerGather(Site& site);
void lowerDepthAndSpace(Site& site);
void lowerSpaceToBatch(Site& site);
void lowerBatchToSpace(Site& site);

} // namespace carina::compile::front
