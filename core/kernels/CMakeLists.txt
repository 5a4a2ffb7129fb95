carina_core_library(kernels USES model)
