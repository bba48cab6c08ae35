# Installs the judge kit in the checkout's layout, with our problems and the sources that it joins.
set(kit "${CMAKE_INSTALL_DATADIR}/solverkit")
set(kit_programs "${CMAKE_INSTALL_LIBEXECDIR}/solverkit")

add_executable(warden scripts/judgekit/run/warden/main.cpp)
target_link_options(warden PRIVATE ${solverkit_program_link_options})
install(TARGETS warden DESTINATION "${kit_programs}")

install(DIRECTORY scripts/include scripts/judgekit DESTINATION "${kit}/scripts" PATTERN __pycache__ EXCLUDE)
install(PROGRAMS scripts/judge DESTINATION "${kit}/scripts")
install(DIRECTORY common solvers testdata DESTINATION "${kit}"
  REGEX "/(common/cli|(common|solvers/[^/]+)/(tests|bench|CMakeLists.txt)|__pycache__)$" EXCLUDE)

# Every path is relative, so that the prefix may move.
function(solverkit_path variable from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY "${from}")
  set(${variable} "${to}" PARENT_SCOPE)
endfunction()
solverkit_path(to_kit "${CMAKE_INSTALL_BINDIR}" "${kit}")
solverkit_path(to_bin "${kit}" "${CMAKE_INSTALL_BINDIR}")
solverkit_path(to_include "${kit}" "${CMAKE_INSTALL_INCLUDEDIR}")
solverkit_path(to_warden "${kit}" "${kit_programs}/warden")

file(CONFIGURE OUTPUT kit/installed.json @ONLY CONTENT [[
{"version": "@PROJECT_VERSION@", "date": "@solverkit_date@",
 "bin": "@to_bin@", "include": "@to_include@", "warden": "@to_warden@"}
]])
file(CONFIGURE OUTPUT kit/solverkit-judge @ONLY CONTENT [[
#!/bin/sh
# With -B, Python leaves no files in the prefix.
self=$0
[ ! -L "$self" ] || self=$(readlink -f "$self")
case $self in */*) ;; *) self=./$self ;; esac
exec python3 -B "${self%/*}/@to_kit@/scripts/judge" "$@"
]])
install(FILES "${PROJECT_BINARY_DIR}/kit/installed.json" DESTINATION "${kit}")
install(PROGRAMS "${PROJECT_BINARY_DIR}/kit/solverkit-judge" TYPE BIN)

find_package(Python3 3.11 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
  add_custom_target(solverkit-judge ALL)
  solverkit_documents(solverkit-judge "${Python3_EXECUTABLE}" -B "${PROJECT_SOURCE_DIR}/scripts/judge" generate)
  # Or the kit would compile itself at every start. Bytecode that is checked by hash survives being packed.
  install(CODE "set(kit_python [[${Python3_EXECUTABLE}]])\nset(kit_package [[${kit}/scripts/judgekit]])")
  install(CODE [[
    cmake_path(ABSOLUTE_PATH kit_package BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    execute_process(COMMAND "${kit_python}" -m compileall -q --invalidation-mode checked-hash -x /template/
      "$ENV{DESTDIR}${kit_package}" COMMAND_ERROR_IS_FATAL ANY)
    file(GLOB_RECURSE kit_bytecode "$ENV{DESTDIR}${kit_package}/*.pyc")
    if(DEFINED ENV{DESTDIR})
      list(TRANSFORM kit_bytecode REPLACE "^$ENV{DESTDIR}/" "/")
    endif()
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${kit_bytecode})
  ]])
else()
  message(STATUS "Without Python 3.11, solverkit-judge gets no man page and no completions")
endif()
