set(sources io/diagnostics.cpp io/encoding.cpp io/quote.cpp io/text_source.cpp)
solverkit_library(common ${sources})

if(SOLVERKIT_PROGRAMS)
  add_library(solverkit-cli STATIC cli/dialogue.cpp cli/manual.cpp cli/options.cpp cli/run.cpp cli/system.cpp)
  target_compile_definitions(solverkit-cli PRIVATE
    SOLVERKIT_VERSION="${PROJECT_VERSION}" SOLVERKIT_DATE="${solverkit_date}")
  target_link_libraries(solverkit-cli PUBLIC solverkit::common PRIVATE Boost::program_options)
endif()

if(SOLVERKIT_FUZZ)
  solverkit_fuzzers(solverkit::common)
endif()

if(SOLVERKIT_TESTS)
  solverkit_tests(common ${sources} cli/system.cpp)
  foreach(way IN ITEMS quick plain)
    add_executable(${way}-stdio tests/mixed_with_stdio.cpp)
    target_link_libraries(${way}-stdio PRIVATE solverkit::common)
    add_test(NAME common.${way}_stdio COMMAND ${way}-stdio ${way}-stdio.txt)
  endforeach()
  target_compile_definitions(plain-stdio PRIVATE SOLVERKIT_PLAIN_STDIO)
endif()
