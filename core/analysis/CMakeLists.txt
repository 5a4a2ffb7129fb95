carina_core_library(analysis USES model plan)
