find_package(nlohmann_json 3.11 REQUIRED)

carina_core_library(workflow)
target_link_libraries(carina_workflow PRIVATE nlohmann_json::nlohmann_json)
