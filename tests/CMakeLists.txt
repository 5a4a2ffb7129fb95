find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests only drive optimised code, so they are built for a short build.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_library(test_support STATIC support/test_registry.cpp)
carina_qt_target(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC carina_base Qt6::Test)
target_precompile_headers(test_support PRIVATE ${CARINA_STANDARD_HEADERS} <random> <QTemporaryDir> <QTest>)

set(timeout_seconds 900)
set(environment QT_QPA_PLATFORM=offscreen)
if(CARINA_SANITIZE)
    set(timeout_seconds 7200) # the sweeps of the compiler are over ten times slower
    list(APPEND environment QTEST_FUNCTION_TIMEOUT=${timeout_seconds}000)
endif()
if(CARINA_SANITIZE MATCHES "thread")
    list(APPEND environment "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/tsan.supp'")
    list(APPEND environment QT_NO_GLIB=1) # its locks, in Qt Test's watchdog, are invisible to the sanitizer
endif()

# Makes test_<folder> from tests/<folder>. Helpers in tests/support are headers.
function(carina_tests folder)
    carina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_executable(test_${folder} ${sources})
    carina_qt_target(test_${folder})
    target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
    if(folder STREQUAL "ui")
        target_precompile_headers(test_ui PRIVATE ${CARINA_STANDARD_HEADERS} <QMainWindow> <QTemporaryDir> <QTest>)
    else()
        target_sources(test_${folder} PRIVATE support/core_main.cpp)
        target_precompile_headers(test_${folder} REUSE_FROM test_support)
    endif()
    add_test(NAME ${folder} COMMAND test_${folder})
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT ${timeout_seconds})
endfunction()

foreach(folder base plan model analysis layout kernels boards workflow)
    carina_tests(${folder} carina_${folder})
endforeach()
carina_tests(npu carina_container carina_boards)
carina_tests(report carina_workflow)
carina_tests(quantize carina_workflow)
# The compiler and the simulator are each other's judge.
carina_tests(compile carina_compile carina_simulate carina_boards)
carina_tests(simulate carina_simulate carina_compile carina_boards)
carina_tests(cli carina_model)

# Generated firmware is built as a shared library, and finds its driver and its TFLite Micro in this program.
carina_sources(stand_in_sources ${CMAKE_CURRENT_SOURCE_DIR}/stand_in)
add_executable(stand_in_board ${stand_in_sources})
set_target_properties(stand_in_board PROPERTIES ENABLE_EXPORTS ON)
target_include_directories(stand_in_board PRIVATE stand_in/include)
target_link_libraries(stand_in_board PRIVATE carina_simulate carina_boards ${CMAKE_DL_LIBS})
carina_tests(firmware carina_workflow)
add_dependencies(test_firmware stand_in_board)

if(CARINA_SANITIZE MATCHES "thread" AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Clang's ThreadSanitizer aborts when QProcess starts a program. GCC's does not.
    set_tests_properties(cli firmware PROPERTIES DISABLED ON)
endif()
if(CARINA_GUI)
    carina_tests(ui carina_ui)
endif()

carina_tests(fuzz carina_compile carina_boards)
set_source_files_properties(fuzz/targets.cpp PROPERTIES COMPILE_DEFINITIONS CARINA_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
# With Clang, and CARINA_SANITIZE=address,undefined,fuzzer-no-link.
if(CARINA_SANITIZE MATCHES "fuzzer")
    add_executable(carina_fuzzer fuzz/fuzzer.cpp fuzz/targets.cpp)
    target_include_directories(carina_fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(carina_fuzzer PRIVATE carina_compile carina_boards)
    target_link_options(carina_fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# The check on who includes whom must notice a front end that looks at the NPU.
set(trespass ${CMAKE_CURRENT_BINARY_DIR}/trespass)
file(WRITE ${trespass}/npu/target.h "")
file(WRITE ${trespass}/compile/front/site.h "#include \"npu/target.h\"\n")
add_test(NAME rooms COMMAND ${CMAKE_COMMAND} -DCORE=${trespass} -P ${PROJECT_SOURCE_DIR}/cmake/Rooms.cmake)
set_tests_properties(rooms PROPERTIES PASS_REGULAR_EXPRESSION "site.h includes npu/target.h")
