# What `cmake --install` and `cpack -G DEB` deliver. All resources are inside the executables, so they run anywhere.
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(package_name carina)
if(NOT CARINA_GUI)
    set(package_name carina-cli)
endif()

install(TARGETS carina)
install(PROGRAMS $<TARGET_FILE_DIR:carina>/carina-vela${CMAKE_EXECUTABLE_SUFFIX} TYPE BIN)
install(FILES ${packaging}/carina.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/carina-link.1 RENAME carina-vela.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/completion.bash RENAME carina
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/${package_name})
install(FILES ${packaging}/copyright DESTINATION ${doc_folder})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${doc_folder})

# The CMake package holds no library, so a firmware build for any processor can use it.
set(cmake_folder ${CMAKE_INSTALL_DATADIR}/cmake/Carina)
configure_package_config_file(${packaging}/CarinaConfig.cmake.in ${PROJECT_BINARY_DIR}/package/CarinaConfig.cmake
                              INSTALL_DESTINATION ${cmake_folder} PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/CarinaConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${cmake_folder})
install(FILES ${packaging}/CarinaCompileModel.cmake DESTINATION ${cmake_folder})

if(CARINA_GUI)
    install(TARGETS carina-gui)
    install(FILES ${packaging}/carina-link.1 RENAME carina-gui.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${packaging}/carina.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${packaging}/mime.xml RENAME carina.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/carina.svg
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    # Qt loads these as plugins, which dpkg-shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-wayland")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS carina-cli)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ${package_name})
set(CPACK_PACKAGE_CONTACT "The Carina project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "TFLite and TOSA viewer and compiler for Arm Ethos-U NPUs")
set(CPACK_PACKAGE_DESCRIPTION "Carina shows a TFLite, TOSA or Circle model, compiles it for an Ethos-U55, U65 or U85,
explains its SRAM and cycles, and writes reports and firmware files.")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
