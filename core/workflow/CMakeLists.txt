carina_core_library(workflow USES report)
