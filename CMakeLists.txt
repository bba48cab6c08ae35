cmake_minimum_required(VERSION 3.21)
project(solverkit VERSION 1.1.0 DESCRIPTION "Three olympiad solvers and their libraries" LANGUAGES CXX)
set(solverkit_date 2026-12-25)  # Of this version, for the man pages.

option(SOLVERKIT_PROGRAMS "Build the programs, which need Boost.ProgramOptions" ${PROJECT_IS_TOP_LEVEL})
option(SOLVERKIT_TESTS "Build the tests, which need the programs, Boost.Test and Python" ${SOLVERKIT_PROGRAMS})
option(SOLVERKIT_STATIC "Link the programs statically where the platform can: they start twice as fast" ON)
option(SOLVERKIT_FUZZ "Build the libFuzzer targets (clang)" OFF)

include(GNUInstallDirs)
include(scripts/cmake/toolchain.cmake)
include(scripts/cmake/headers.cmake)
include(scripts/cmake/targets.cmake)
if(SOLVERKIT_TESTS)
  include(scripts/cmake/tests.cmake)
endif()

add_subdirectory(common)
file(GLOB solver_lists CONFIGURE_DEPENDS solvers/*/CMakeLists.txt)
foreach(solver_list IN LISTS solver_lists)
  cmake_path(GET solver_list PARENT_PATH solver_folder)
  add_subdirectory("${solver_folder}")
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  include(scripts/cmake/package.cmake)
endif()
