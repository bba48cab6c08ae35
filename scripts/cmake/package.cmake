# The docs, the package for find_package, and CPack's archives.
include(CMakePackageConfigHelpers)

install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/solverkit")
install(EXPORT solverkit NAMESPACE solverkit:: FILE solverkit-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(solverkit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/solverkit-config-version.cmake" DESTINATION "${package_folder}")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The solverkit maintainers" CACHE STRING "The Maintainer field of the .deb")
set(CPACK_PACKAGE_DESCRIPTION
    "chess-render-move draws chess games, bishop-path finds a bishop's shortest route,\n"
    "and rogue-gold counts the gold that a rogue can collect without waking a monster.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_PACKAGE_FILE_NAME "solverkit-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
if(NOT solverkit_program_link_options)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/debian.cmake")
include(CPack)
