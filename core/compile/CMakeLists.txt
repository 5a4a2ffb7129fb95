carina_core_library(compile USES analysis plan kernels npu)
