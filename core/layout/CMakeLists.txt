carina_core_library(layout USES analysis)
