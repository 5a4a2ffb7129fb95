carina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/cli)
find_package(CLI11 REQUIRED)
add_executable(carina ${sources})
target_include_directories(carina PRIVATE cli)
target_link_libraries(carina PRIVATE carina_workflow CLI11::CLI11)
# The parser of flags is slow to compile, and the higher level would only lengthen that.
target_compile_options(carina PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
# Under this name the program takes Vela's command line.
add_custom_command(TARGET carina POST_BUILD WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                   COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE_NAME:carina>
                           carina-vela${CMAKE_EXECUTABLE_SUFFIX})

if(CARINA_GUI)
    carina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/gui)
    add_executable(carina-gui ${sources})
    carina_qt_target(carina-gui)
    target_link_libraries(carina-gui PRIVATE carina_ui)
endif()
