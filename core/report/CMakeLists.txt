carina_core_library(report USES compile simulate layout)
