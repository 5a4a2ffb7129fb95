carina_core_library(base)
target_include_directories(carina_base PUBLIC ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(carina_base PUBLIC fmt::fmt tl::expected Threads::Threads)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CARINA_VERSION="${PROJECT_VERSION}"
                            SKIP_PRECOMPILE_HEADERS ON)
