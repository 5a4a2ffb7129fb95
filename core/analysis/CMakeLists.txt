carina_core_library(analysis)

set(schema ${PROJECT_SOURCE_DIR}/resources/schemas/metadata.fbs)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(
    OUTPUT ${generated}/metadata_generated.h
    COMMAND flatbuffers::flatc --cpp --scoped-enums --reflect-names --no-warnings -o ${generated} ${schema}
    DEPENDS ${schema}
    COMMENT "Generating the metadata schema")
target_sources(carina_analysis PRIVATE ${generated}/metadata_generated.h)
target_include_directories(carina_analysis SYSTEM PRIVATE ${generated})
