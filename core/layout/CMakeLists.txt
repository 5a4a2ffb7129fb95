carina_core_library(layout)
