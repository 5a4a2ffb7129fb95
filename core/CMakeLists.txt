include(${PROJECT_SOURCE_DIR}/cmake/Rooms.cmake)

carina_sources(all_sources ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_command(
    OUTPUT rooms_checked
    COMMAND ${CMAKE_COMMAND} -DCORE=${CMAKE_CURRENT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/Rooms.cmake
    COMMAND ${CMAKE_COMMAND} -E touch rooms_checked
    DEPENDS ${all_sources} ${PROJECT_SOURCE_DIR}/cmake/Rooms.cmake
    COMMENT "Checking who includes whom")
add_custom_target(carina_rooms DEPENDS rooms_checked)

list(TRANSFORM carina_rooms REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder ${folders})
    add_subdirectory(${folder})
endforeach()
add_dependencies(carina_workflow carina_rooms)
