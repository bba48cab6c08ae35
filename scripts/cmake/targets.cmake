# solverkit_library(NAME SOURCES...) makes and installs solverkit::NAME.
function(solverkit_library name)
  add_library(solverkit-${name} STATIC ${ARGN})
  add_library(solverkit::${name} ALIAS solverkit-${name})
  set_target_properties(solverkit-${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_features(solverkit-${name} PUBLIC cxx_std_17)
  # GCC's default budget for inlining runs out in a unit made of many small functions.
  target_compile_options(solverkit-${name} PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition;--param=inline-unit-growth=300>")
  set(generated "${PROJECT_BINARY_DIR}/include")
  target_include_directories(solverkit-${name} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR};${generated}>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/solverkit>")
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS solverkit-${name} EXPORT solverkit)
  endif()
endfunction()

# solverkit_solver(SOURCES...) makes the library, the program and the tests of the current folder.
function(solverkit_solver)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  solverkit_library(${name} ${ARGN})
  target_link_libraries(solverkit-${name} PUBLIC solverkit::common)
  # As one translation unit, which a bundle needs too, a solver's small functions inline across files.
  set_target_properties(solverkit-${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(SOLVERKIT_PROGRAMS)
    solverkit_program(${name})
  endif()
  if(SOLVERKIT_TESTS)
    solverkit_tests(${name} ${ARGN})
    solverkit_script_test(${name}.cases "${PROJECT_SOURCE_DIR}/scripts/judge" test ${name}
                          --time-limit 60 --memory-limit 2048)
  endif()
  if(SOLVERKIT_FUZZ)
    solverkit_fuzzers(solverkit::${name})
  endif()
endfunction()

function(solverkit_program name)
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE solverkit::${name} solverkit-cli)
  target_link_options(${name} PRIVATE ${solverkit_program_link_options})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  install(TARGETS ${name})
  if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    solverkit_documents(${name} ${name} --generate)
  endif()
endfunction()

# solverkit_documents(TARGET COMMAND...): a program writes its own man page and completions, so they cannot
# drift from its options.
function(solverkit_documents name)
  set(kinds man bash zsh fish)
  set(paths "${CMAKE_INSTALL_MANDIR}/man1/${name}.1" "${CMAKE_INSTALL_DATADIR}/bash-completion/completions/${name}"
    "${CMAKE_INSTALL_DATADIR}/zsh/site-functions/_${name}" "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d/${name}.fish")
  foreach(kind path IN ZIP_LISTS kinds paths)
    cmake_path(GET path FILENAME file)
    cmake_path(GET path PARENT_PATH folder)
    add_custom_command(TARGET ${name} POST_BUILD COMMAND ${ARGN} ${kind} > ${file} VERBATIM)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${file}" DESTINATION "${folder}")
  endforeach()
endfunction()

# A program in fuzz/ for each tests/fuzz_*.cpp of the current folder.
function(solverkit_fuzzers library)
  file(GLOB sources CONFIGURE_DEPENDS tests/fuzz_*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE ${library})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzz")
  endforeach()
endfunction()
