# The docs, the package for find_package, and CPack's archives.
include(CMakePackageConfigHelpers)

install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/solverkit")
install(EXPORT solverkit NAMESPACE solverkit:: FILE solverkit-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(solverkit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/solverkit-config-version.cmake" DESTINATION "${package_folder}")

set(CPACK_GENERATOR TGZ DEB)
execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  OUTPUT_VARIABLE last_author OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT last_author)
  set(last_author "The solverkit maintainers")
endif()
set(CPACK_PACKAGE_CONTACT "${last_author}" CACHE STRING "The Maintainer field of the .deb")
set(CPACK_PACKAGE_DESCRIPTION [[
chess-render-move draws chess games, bishop-path finds a bishop's shortest
route, and rogue-gold counts the gold that a rogue can collect without waking
a monster. solverkit-judge tests, stresses and marks solutions to any problem,
and exports problems for contest systems.]])
set(CPACK_PACKAGE_FILE_NAME "solverkit-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# The solvers need nothing. These are for the judge kit: its core, then its other languages.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3 (>= 3.11), python3-yaml, g++, bubblewrap, pandoc")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, rustc, fp-compiler, golang-go, nodejs, pypy3")
if(TARGET warden)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_LIST_DIR}/debian/postinst;${CMAKE_CURRENT_LIST_DIR}/debian/prerm")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
endif()
set(CPACK_SOLVERKIT_DATE ${solverkit_date})
if(NOT solverkit_program_link_options)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/debian.cmake")
include(CPack)
