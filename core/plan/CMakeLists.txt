carina_core_library(plan)
