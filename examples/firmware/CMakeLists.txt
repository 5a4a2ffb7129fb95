# A build that compiles its model, and fails when the model outgrows the board.
#
#   carina sample classifier.tflite
#   cmake -S . -B build -DMODEL=$PWD/classifier.tflite
#   cmake --build build && build/firmware
cmake_minimum_required(VERSION 3.18)
project(Firmware LANGUAGES CXX)

set(MODEL "" CACHE FILEPATH "The quantized model")
set(SRAM 256KiB CACHE STRING "The SRAM that the model may use")

find_package(Carina 1 REQUIRED)
carina_compile_model(classifier MODEL "${MODEL}" BOARD himax-we2 SRAM ${SRAM} FLASH 1MiB)

add_executable(firmware main.cpp)
target_link_libraries(firmware PRIVATE classifier)
