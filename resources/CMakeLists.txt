# Everything in these folders is built into the program, as :/presets/clients.toml and so on.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} presets/* published/* icons/* example/*)
file(CONFIGURE OUTPUT resources.cpp CONTENT "")
add_library(benchscope_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
target_link_libraries(benchscope_resources PUBLIC Qt6::Core)
qt_add_resources(benchscope_resources builtin PREFIX / FILES ${files})

# The manual is the window's help.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(benchscope_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
