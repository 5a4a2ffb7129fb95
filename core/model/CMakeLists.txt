carina_core_library(model)

find_package(FlatBuffers NAMES FlatBuffers flatbuffers Flatbuffers REQUIRED GLOBAL)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

# Makes <name>/model_generated.h and the reflection data beside it, from the schema that TFLite and Circle share.
function(carina_schema name identifier)
    set(NAMESPACE ${name})
    set(IDENTIFIER ${identifier})
    set(TFLITE "//")
    set(CIRCLE "//")
    string(TOUPPER ${name} own_marker)
    set(${own_marker} "")
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated/${name})
    foreach(part enums options model)
        configure_file(${PROJECT_SOURCE_DIR}/resources/schemas/${part}.fbs.in ${folder}/${part}.fbs @ONLY)
    endforeach()
    add_custom_command(
        OUTPUT ${folder}/model_generated.h ${folder}/model_bfbs_generated.h
        COMMAND flatbuffers::flatc --cpp --scoped-enums --gen-all --bfbs-gen-embed --no-warnings model.fbs
        WORKING_DIRECTORY ${folder}
        DEPENDS ${folder}/enums.fbs ${folder}/options.fbs ${folder}/model.fbs
        COMMENT "Generating the ${name} schema")
    target_sources(carina_model PRIVATE ${folder}/model_generated.h ${folder}/model_bfbs_generated.h)
endfunction()

carina_schema(tflite TFL3)
carina_schema(circle CIR0)

foreach(name tosa executorch)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
    set(schema ${PROJECT_SOURCE_DIR}/resources/schemas/${name}.fbs)
    add_custom_command(
        OUTPUT ${folder}/${name}_generated.h ${folder}/${name}_bfbs_generated.h
        COMMAND flatbuffers::flatc --cpp --scoped-enums --bfbs-gen-embed --no-warnings -o ${folder} ${schema}
        DEPENDS ${schema}
        COMMENT "Generating the ${name} schema")
    target_sources(carina_model PRIVATE ${folder}/${name}_generated.h ${folder}/${name}_bfbs_generated.h)
endforeach()
target_include_directories(carina_model SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(carina_model PUBLIC flatbuffers::flatbuffers PRIVATE PkgConfig::libzip)
