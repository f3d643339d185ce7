find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

benchscope_pch(test_pch HEADERS <QTest> <QProcess> <QTemporaryDir> LINKS Qt6::Test)
benchscope_pch(ui_test_pch HEADERS <QtWidgets> <QTest> <QSignalSpy> LINKS Qt6::Test Qt6::Widgets)

benchscope_library(test_support FOLDER support PCH test_pch PUBLIC benchscope_data Qt6::Test rapidcheck)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "BENCHSCOPE_PROGRAM=\"${PROJECT_BINARY_DIR}/benchscope\";BENCHSCOPE_SOURCE=\"${PROJECT_SOURCE_DIR}\"")

# One program for FOLDER, with a test for each *_test.cpp under it, labelled with the name of the test's own folder.
function(add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PCH" "LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    set(program ${folder}_tests)
    add_executable(${program} ${sources} main.cpp)
    set_target_properties(${program} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
    target_link_libraries(${program} PRIVATE test_support ${arg_LINKS})
    target_precompile_headers(${program} REUSE_FROM ${arg_PCH})

    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME label)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES LABELS "${folder};${label}" TIMEOUT 600
            SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9][0-9]* skipped"
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANG=C.UTF-8;LC_ALL=C.UTF-8;LANGUAGE=;RC_PARAMS=seed=1")
    endforeach()
endfunction()

add_tests(core PCH test_pch LINKS benchscope_core Qt6::Sql LibArchive::LibArchive ZLIB::ZLIB)
add_tests(ui PCH ui_test_pch LINKS benchscope_ui)
add_tests(app PCH test_pch LINKS benchscope_core Qt6::Sql)
add_dependencies(app_tests benchscope)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_sources(ui_tests PRIVATE ui/qt_handovers.cpp)
    set_source_files_properties(ui/qt_handovers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    file(STRINGS ui/qt_handovers.cpp wrapped REGEX "__wrap_")
    list(TRANSFORM wrapped REPLACE ".*__wrap_([A-Za-z0-9_]+).*" "LINKER:--wrap=\\1")
    target_link_options(ui_tests PRIVATE ${wrapped})
endif()

# The sanitizer of threads also runs these, for a query's worker and the watcher of signals.
set_property(TEST own_tables_test run_recovery_test APPEND PROPERTY LABELS threads)

# The longest go first, so that none runs alone at the end.
set_tests_properties(run_figures_test run_command_test run_recovery_test PROPERTIES COST 100)

# Built on request (`--target NAME_benchmark`) and run by hand: speed is never a test.
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*_benchmark.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE test_support benchscope_ui Qt6::Charts)
    target_precompile_headers(${name} REUSE_FROM ui_test_pch)
endforeach()

option(BENCHSCOPE_FUZZ "Build the fuzzers (clang only; see the preset fuzz)" OFF)
if(BENCHSCOPE_FUZZ)
    add_subdirectory(fuzz)
endif()
