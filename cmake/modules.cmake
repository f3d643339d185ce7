# Precompiles HEADERS once, for every target that names `name` as its PCH.
function(benchscope_pch name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${arg_LINKS} Threads::Threads)
    target_precompile_headers(${name} PRIVATE
        <algorithm> <chrono> <cmath> <functional> <map> <memory> <optional> <ranges> <set> <span> <stop_token>
        <variant> <vector> <QCoreApplication> <QDir> <QFile> <QJsonArray> <QJsonObject> <QRegularExpression>
        ${arg_HEADERS})
endfunction()

# The sources of one folder are compiled as one, so that Qt's and our own headers are read and instantiated once.
# File-local names must therefore differ within a folder.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# A static library of all sources under FOLDER (default: here).
function(benchscope_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;PCH" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER}/*.cpp ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER}/*.h)
    add_library(${name} STATIC ${sources})
    compile_by_folder(${name})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE} Threads::Threads)
    target_precompile_headers(${name} REUSE_FROM ${arg_PCH})
endfunction()
