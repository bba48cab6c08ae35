solverkit_library(common io/decoder.cpp io/diagnostics.cpp io/quote.cpp io/text_source.cpp io/utf8.cpp)

if(SOLVERKIT_PROGRAMS)
  add_library(solverkit-cli STATIC
    cli/arguments.cpp cli/completions.cpp cli/manual.cpp cli/program.cpp cli/run.cpp cli/system.cpp)
  target_compile_definitions(solverkit-cli PRIVATE SOLVERKIT_VERSION="${PROJECT_VERSION}")
  target_link_libraries(solverkit-cli PUBLIC solverkit::common PRIVATE Boost::program_options)
endif()

if(SOLVERKIT_TESTS)
  solverkit_tests(common solverkit-cli)
endif()
