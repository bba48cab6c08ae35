enable_testing()
find_package(Boost 1.71 CONFIG REQUIRED COMPONENTS unit_test_framework)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# solverkit_script_test(NAME ARGUMENTS...) runs the PATH's Python, as the kit does, on the programs of this build.
function(solverkit_script_test name)
  add_test(NAME ${name} COMMAND python3 ${ARGN})
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  string(REGEX MATCH "-fsanitize" sanitizer "${CMAKE_CXX_FLAGS}")
  # The warden starts and measures other programs, so it must be a plain build for this machine.
  if(NOT sanitizer AND NOT emulator)
    set(warden "${PROJECT_BINARY_DIR}/warden")
  endif()
  # The kit is started thousands of times, so Python must be free to keep its bytecode.
  set_property(TEST ${name} PROPERTY ENVIRONMENT "PYTHONDONTWRITEBYTECODE=" "SOLVERKIT_WARDEN=${warden}"
    "SOLVERKIT_BIN=${PROJECT_BINARY_DIR}/bin" "SOLVERKIT_EMULATOR=${emulator}"
    "SOLVERKIT_INSTRUMENTED=${sanitizer}${emulator}"
    "PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts:${PROJECT_SOURCE_DIR}/scripts/tests:${PROJECT_SOURCE_DIR}/common/tests")
endfunction()

# A test for each test_*.py in FOLDER or below it.
function(solverkit_python_tests prefix folder)
  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/test_*.py")
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE "test_(.*)\\.py$" "\\1" topic ${script})
    string(REPLACE "/" "." topic ${topic})
    cmake_path(GET script PARENT_PATH inner)
    cmake_path(GET script FILENAME name)
    solverkit_script_test(${prefix}.${topic} -m unittest discover -v -s "${folder}/${inner}" -p ${name})
  endforeach()
endfunction()

# solverkit_tests(NAME SOURCES...): one program from the current folder's tests/*_test.cpp, and each tests/test_*.py.
# The library's sources are compiled again, with their assertions.
function(solverkit_tests name)
  file(GLOB sources CONFIGURE_DEPENDS tests/*_test.cpp)
  if(sources)
    add_library(${name}-checked OBJECT ${ARGN})
    target_compile_options(${name}-checked PUBLIC -UNDEBUG PRIVATE -O1)
    target_include_directories(${name}-checked PUBLIC "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/include")
    add_executable(${name}-tests ${sources})
    set(libraries ${name}-checked common-checked solverkit-test-main)
    list(REMOVE_DUPLICATES libraries)
    target_link_libraries(${name}-tests PRIVATE ${libraries})
    # Boost.Test's headers are most of the compile time, and the tests gain nothing from more than -O1.
    set_target_properties(${name}-checked ${name}-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${name}-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
    add_test(NAME ${name}.unit COMMAND ${name}-tests)
  endif()
  solverkit_python_tests(${name} "${CMAKE_CURRENT_SOURCE_DIR}/tests")
endfunction()

add_library(solverkit-test-main OBJECT "${PROJECT_SOURCE_DIR}/common/tests/main.cpp")
target_link_libraries(solverkit-test-main PUBLIC Boost::unit_test_framework)

solverkit_python_tests(scripts "${PROJECT_SOURCE_DIR}/scripts/tests")

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(page IN LISTS pages)
  file(STRINGS "${page}" examples REGEX "^```console$")
  if(examples)
    cmake_path(GET page STEM name)
    solverkit_script_test(scripts.manual.${name} "${PROJECT_SOURCE_DIR}/scripts/tests/manual.py" "${page}")
  endif()
endforeach()
