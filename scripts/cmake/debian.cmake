# CPack reads this once for each kind of archive, and for a .deb again when its files are in place.
cmake_policy(SET CMP0009 NEW)  # A glob follows no symbolic link.
if(CPACK_GENERATOR STREQUAL "DEB" AND NOT CPACK_TEMPORARY_DIRECTORY)
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_FILE}")
elseif(CPACK_GENERATOR STREQUAL "DEB")
  set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
  # Debian's zsh looks for a package's completions here.
  file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions" RESULT ignored)
  # debian/postinst makes the bytecode again.
  file(GLOB_RECURSE bytecode LIST_DIRECTORIES true "${share}/solverkit/*")
  list(FILTER bytecode INCLUDE REGEX "/__pycache__$")
  if(bytecode)
    file(REMOVE_RECURSE ${bytecode})
  endif()

  execute_process(COMMAND date --rfc-email --utc --date ${CPACK_SOLVERKIT_DATE} OUTPUT_VARIABLE date)
  file(WRITE "${share}/doc/solverkit/changelog" "solverkit (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")
  file(GLOB pages "${share}/man/man1/*.1")
  execute_process(COMMAND gzip -9n ${pages} "${share}/doc/solverkit/changelog" COMMAND_ERROR_IS_FATAL ANY)
endif()
