file(CONFIGURE OUTPUT translations.cpp CONTENT "")
add_library(benchscope_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/translations.cpp)
target_link_libraries(benchscope_translations PUBLIC Qt6::Core)
qt_add_lrelease(benchscope_translations TS_FILES benchscope_en.ts benchscope_fr.ts benchscope_ja.ts
    QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(benchscope_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
