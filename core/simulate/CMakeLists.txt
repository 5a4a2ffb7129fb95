carina_core_library(simulate USES kernels npu)
