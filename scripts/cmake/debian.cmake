# CPack reads this once for each kind of archive.
if(CPACK_GENERATOR STREQUAL "DEB")
  # Debian's zsh looks for a package's completions here, and not in /usr/share/zsh/site-functions.
  if(CPACK_TEMPORARY_DIRECTORY)
    set(zsh "${CPACK_TEMPORARY_DIRECTORY}/usr/share/zsh")
    file(RENAME "${zsh}/site-functions" "${zsh}/vendor-completions" RESULT ignored)
  else()
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_FILE}")
  endif()
endif()
