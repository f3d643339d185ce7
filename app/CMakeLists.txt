file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(benchscope ${sources})
compile_by_folder(benchscope)
target_link_libraries(benchscope PRIVATE benchscope_ui)
target_precompile_headers(benchscope REUSE_FROM ui_pch)
target_compile_definitions(benchscope PRIVATE BENCHSCOPE_VERSION="${PROJECT_VERSION}")
set_target_properties(benchscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The man page comes from the program's own help. It is made with the program, so that any build can be installed.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(made ${PROJECT_BINARY_DIR}/desktop)
set_property(TARGET benchscope APPEND PROPERTY LINK_DEPENDS
    ${desktop}/make-man-page ${made}/benchscope.1.filled ${made}/changelog.filled)
add_custom_command(TARGET benchscope POST_BUILD
    COMMAND bash ${desktop}/make-man-page $<TARGET_FILE:benchscope> ${made}/benchscope.1.filled > ${made}/benchscope.1
    COMMAND gzip -9nc ${made}/benchscope.1 > ${made}/benchscope.1.gz
    COMMAND gzip -9nc ${made}/changelog.filled > ${made}/changelog.gz
    VERBATIM)
