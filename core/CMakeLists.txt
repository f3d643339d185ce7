benchscope_pch(core_pch LINKS Qt6::Core)
benchscope_pch(hot_pch LINKS Qt6::Core)
set_target_properties(hot_pch PROPERTIES HOT ON)

# A header can be used precompiled only at the level of optimization that it was compiled at.
function(core_module name)
    if(name MATCHES "^(data|formats|import|models)$")
        benchscope_library(benchscope_${name} FOLDER ${name} PCH hot_pch ${ARGN})
        set_target_properties(benchscope_${name} PROPERTIES HOT ON)
    else()
        benchscope_library(benchscope_${name} FOLDER ${name} PCH core_pch ${ARGN})
    endif()
endfunction()

# Each module links only those above it.
core_module(data PUBLIC Qt6::Core tl::expected)
core_module(platform PUBLIC benchscope_data)
core_module(store PUBLIC benchscope_platform PRIVATE Qt6::Sql ZLIB::ZLIB)
core_module(formats PUBLIC benchscope_data)
core_module(design PUBLIC benchscope_formats)
core_module(import PUBLIC benchscope_formats PRIVATE benchscope_platform LibArchive::LibArchive ZLIB::ZLIB
    zstd::libzstd_shared)
core_module(inputs PUBLIC benchscope_design benchscope_import benchscope_store PRIVATE benchscope_resources)
core_module(models PUBLIC benchscope_design PRIVATE Eigen3::Eigen Boost::headers)
core_module(analysis PUBLIC benchscope_models PRIVATE Eigen3::Eigen Boost::headers)
core_module(bench PUBLIC benchscope_platform benchscope_formats benchscope_inputs benchscope_wording
    PRIVATE benchscope_resources PostgreSQL::PostgreSQL tomlplusplus::tomlplusplus)
core_module(answers PUBLIC benchscope_analysis)
core_module(wording PUBLIC benchscope_answers PRIVATE benchscope_translations)
core_module(charts PUBLIC benchscope_wording)
core_module(report PUBLIC benchscope_charts)

add_library(benchscope_core INTERFACE)
target_link_libraries(benchscope_core INTERFACE benchscope_inputs benchscope_bench benchscope_report)
