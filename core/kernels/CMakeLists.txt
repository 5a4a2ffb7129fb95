carina_core_library(kernels)

find_package(gemmlowp REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
target_link_libraries(carina_kernels PRIVATE gemmlowp::gemmlowp Eigen3::Eigen)

# At -O2 GCC leaves loops of unknown length scalar, and these are nearly all of a network's work.
set_source_files_properties(operators/layers.cpp tosa/layers.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>")
