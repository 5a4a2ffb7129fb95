# A build that compiles its model, and fails when the model outgrows the board.
#
#   carina sample classifier.tflite
#   cmake -S . -B build -DMODEL=$PWD/classifier.tflite
#   cmake --build build && build/firmware
#
# That much needs no SDK. With SDK_INCLUDES it also compiles application.cc, which tests and runs the model on a board.
cmake_minimum_required(VERSION 3.18)
project(Firmware LANGUAGES CXX)

set(MODEL "" CACHE FILEPATH "The quantized model")
set(SRAM 256KiB CACHE STRING "The SRAM that the model may use")
set(SDK_INCLUDES "" CACHE STRING "The include folders of TFLite Micro and of the NPU's driver")

find_package(Carina 1 REQUIRED)
carina_compile_model(classifier MODEL "${MODEL}" BOARD himax-we2 SRAM ${SRAM} FLASH 1MiB RUNTIME tflite-micro)

add_executable(firmware main.cpp)
target_link_libraries(firmware PRIVATE classifier)

if(SDK_INCLUDES)
    add_library(application STATIC application.cc ${classifier_SOURCES})
    target_compile_features(application PRIVATE cxx_std_17)
    target_include_directories(application SYSTEM PRIVATE ${SDK_INCLUDES})
    target_link_libraries(application PRIVATE classifier)
endif()
