find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(libmd REQUIRED IMPORTED_TARGET libmd)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

# The templates become string literals, so that the executables need no file beside them.
file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/report/*.mustache)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
set(entries "")
foreach(template ${templates})
    get_filename_component(name ${template} NAME_WLE)
    file(READ ${template} text)
    string(APPEND entries "{\"${name}\", R\"template(${text})template\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/templates.inc CONTENT "@entries@" @ONLY)

carina_core_library(report)
target_include_directories(carina_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(carina_report SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(carina_report PRIVATE nlohmann_json::nlohmann_json PkgConfig::libmd)
# This code puts words together; the higher level would only lengthen the build.
target_compile_options(carina_report PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
