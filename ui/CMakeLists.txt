benchscope_pch(ui_pch HEADERS <QtWidgets> <QtConcurrentRun> LINKS Qt6::Concurrent Qt6::Widgets)
benchscope_library(benchscope_ui PCH ui_pch
    PUBLIC benchscope_core Qt6::Concurrent Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::Svg)
set_target_properties(benchscope_ui PROPERTIES AUTOMOC ON)
# Or moc would not notice a header that the glob has newly found.
file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/benchscope_ui_autogen/timestamp)
