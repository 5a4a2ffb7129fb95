carina_core_library(model USES base)
