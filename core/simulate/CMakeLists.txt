carina_core_library(simulate)

# Only Highway's headers are used: loading its library times the clock, which adds 5 ms to every start of Carina.
find_package(hwy REQUIRED)
target_include_directories(carina_simulate SYSTEM PRIVATE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)

# At -O2 GCC leaves loops of unknown length scalar, and these touch every element of every feature map.
set_source_files_properties(hardware/execute.cpp hardware/memory.cpp races/marked_memory.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>")
