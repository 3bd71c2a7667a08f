# Every build replays the inputs in cases/ through the targets. With DEADDROP_FUZZ, libFuzzer drives them.
add_library(dd_fuzztargets STATIC targets.cpp packs.cpp signedlog.cpp
    ${PROJECT_SOURCE_DIR}/src/desktop/text/markdown.cpp
    ${PROJECT_SOURCE_DIR}/src/desktop/text/leftout.cpp
    ${PROJECT_SOURCE_DIR}/src/desktop/text/highlighter.cpp)
target_include_directories(dd_fuzztargets PUBLIC ..)
target_link_libraries(dd_fuzztargets PUBLIC dd_mcp PRIVATE Qt6::Gui PkgConfig::Md4c PkgConfig::Git2)

if(DEADDROP_FUZZ)
    add_executable(fuzz fuzzer.cpp)
    target_link_libraries(fuzz PRIVATE dd_fuzztargets)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
add_executable(fuzz-cases replay.cpp)
target_link_libraries(fuzz-cases PRIVATE dd_fuzztargets)
add_test(NAME FuzzCases COMMAND fuzz-cases ${CMAKE_CURRENT_SOURCE_DIR}/cases)
