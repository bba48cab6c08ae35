# Someone else's project, which takes ours from a git URL or from an installed package.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(SOLVERKIT_URL)
  include(FetchContent)
  FetchContent_Declare(solverkit GIT_REPOSITORY "${SOLVERKIT_URL}" GIT_TAG "${SOLVERKIT_TAG}")
  FetchContent_MakeAvailable(solverkit)
else()
  find_package(solverkit 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE solverkit::bishop-path solverkit::chess-render-move solverkit::rogue-gold)
add_executable(library library.cpp)
target_link_libraries(library PRIVATE solverkit::common)
