carina_core_library(boards)

# Arm's systems and the board presets are built in, as string literals.
function(carina_embed_texts output)
    set(literals "")
    foreach(path ${ARGN})
        file(READ ${path} text)
        string(APPEND literals "R\"ini(${text})ini\",\n")
    endforeach()
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${output} CONTENT "@literals@" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/boards/presets/*.ini)
carina_embed_texts(board_presets.inc ${presets})
carina_embed_texts(arm_systems.inc ${PROJECT_SOURCE_DIR}/resources/boards/arm.ini)
target_include_directories(carina_boards PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
