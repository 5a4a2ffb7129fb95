carina_core_library(npu)
