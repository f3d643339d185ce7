# What `cmake --install` puts where, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(made ${PROJECT_BINARY_DIR}/desktop)

# The last commit names the package's maintainer and dates it, so that one commit always gives the same texts.
function(last_commit variable format default)
    execute_process(COMMAND git log -1 --format=${format} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        OUTPUT_VARIABLE value OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    if(NOT value)
        set(value ${default})
    endif()
    set(${variable} ${value} PARENT_SCOPE)
endfunction()
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
string(TIMESTAMP today "%Y-%m-%d" UTC)
last_commit(maintainer "%an <%ae>" "Benchscope maintainers")
last_commit(release_time "%cD" "${now}")
last_commit(release_day "%cs" "${today}")
set(CPACK_PACKAGE_CONTACT ${maintainer} CACHE STRING "The maintainer of the Debian package, as NAME <ADDRESS>")

foreach(name benchscope.1 benchscope.metainfo.xml changelog)
    configure_file(${desktop}/${name}.in ${made}/${name}.filled @ONLY)
endforeach()
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${data}/doc/benchscope)
install(TARGETS benchscope)
install(FILES ${desktop}/benchscope.desktop DESTINATION ${data}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/benchscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/benchscope.mime.xml DESTINATION ${data}/mime/packages RENAME benchscope.xml)
install(FILES ${made}/benchscope.metainfo.xml.filled DESTINATION ${data}/metainfo
    RENAME local.benchscope.Benchscope.metainfo.xml)
install(FILES ${desktop}/completion.bash DESTINATION ${data}/bash-completion/completions RENAME benchscope)
install(FILES ${made}/benchscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/copyright ${made}/changelog.gz DESTINATION ${doc})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${doc} OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc})
# The manual's links and commands name these by their paths in the source tree. The program has its own copies.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/presets ${PROJECT_SOURCE_DIR}/resources/example DESTINATION ${doc}/resources)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tests/fixtures/monitored DESTINATION ${doc}/tests/fixtures)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME benchscope)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "runner and analyzer for PostgreSQL benchmarks")
set(CPACK_PACKAGE_DESCRIPTION
    "Benchscope runs pgbench experiments on throw-away clusters, imports pgbench's
output and result tables, fits growth and scalability laws, compares builds,
and draws the charts. It has a window, and a command line that needs no
display. PostgreSQL is needed only to run benchmarks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its SQLite driver and the charts' font at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "postgresql")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, openssh-client, qt6-wayland, linux-perf, git, make, gcc, libc6-dev, patch, bison, flex, perl, ccache, nbdkit, libnbd-bin, fuse3, xfsprogs")
include(CPack)
