carina_core_library(npu USES model)
