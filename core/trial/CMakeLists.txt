carina_core_library(trial)
