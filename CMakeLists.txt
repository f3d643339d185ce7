cmake_minimum_required(VERSION 3.25)
project(Benchscope VERSION 0.2.0 DESCRIPTION "Analyzer for PostgreSQL benchmarks" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# moc reads only our own headers, so it need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Sql Widgets Charts Svg LinguistTools)
find_package(PostgreSQL REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost REQUIRED CONFIG)

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow=local -Wno-missing-field-initializers -fPIC)
# Qt 6.4 runs `detachChild` on 4 kB of the parent's stack. Binding a symbol there saves all vector registers, and can overflow it.
add_link_options(LINKER:-z,now)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Clang 19 objects to a call inside libstdc++ 12's own std::stable_sort.
    add_compile_options(-Wno-unknown-warning-option -Wno-deprecated-declarations)
endif()
add_compile_definitions(QT_NO_FOREACH)

# Most code spends its time in Qt, and compiles a third quicker at -O1. A target with loops of its own is marked HOT.
add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:$<TARGET_PROPERTY:HOT>>>>:-O1>)

include(cmake/modules.cmake)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(helpers)
include(cmake/install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
