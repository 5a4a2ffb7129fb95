carina_core_library(plan USES base)
