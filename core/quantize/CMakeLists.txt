carina_core_library(quantize)

find_package(Eigen3 3.4 REQUIRED NO_MODULE)
target_link_libraries(carina_quantize PRIVATE Eigen3::Eigen)
