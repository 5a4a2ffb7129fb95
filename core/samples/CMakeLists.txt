carina_core_library(samples)

pkg_check_modules(pictures REQUIRED IMPORTED_TARGET libturbojpeg libpng libexif stb)
target_link_libraries(carina_samples PRIVATE PkgConfig::pictures)
