# What emulated disks need beside the program. They are built into the same place, relative to it, as they are installed.
set(folder ${PROJECT_BINARY_DIR}/lib/benchscope)

find_path(NBDKIT_INCLUDE_DIR nbdkit-plugin.h REQUIRED)
add_library(slow_disk MODULE slow_disk.cpp)
target_include_directories(slow_disk SYSTEM PRIVATE ${NBDKIT_INCLUDE_DIR})
set_target_properties(slow_disk PROPERTIES PREFIX "" OUTPUT_NAME slow-disk LIBRARY_OUTPUT_DIRECTORY ${folder})
# nbdkit loads it, and has no sanitizer's run-time library.
target_compile_options(slow_disk PRIVATE -fno-sanitize=all)
target_link_options(slow_disk PRIVATE -fno-sanitize=all)

add_executable(sweeper sweeper.cpp)
target_link_libraries(sweeper PRIVATE benchscope_platform)
set_target_properties(sweeper PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})

add_dependencies(benchscope slow_disk sweeper)
install(TARGETS slow_disk sweeper DESTINATION lib/benchscope)
