add_executable(platform-tests platform/main.cpp)
target_link_libraries(platform-tests PRIVATE dd_platform)
add_test(NAME Platform COMMAND platform-tests)

find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Network Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
file(GLOB core CONFIGURE_DEPENDS core/*.cpp gate/*.cpp snapshots/*.cpp systems/*.cpp)
list(FILTER core EXCLUDE REGEX "/standin\\.cpp$")
if(NOT LINUX)
    # These lean on signals, process limits, FIFOs, /proc or LD_PRELOAD.
    list(FILTER core EXCLUDE REGEX "/(core/(crashes|mirrors|packing|runner)|snapshots/.*)\\.cpp$")
endif()

add_library(dd_testing STATIC ${support})
target_include_directories(dd_testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(dd_testing PUBLIC dd_operations PRIVATE Qt6::Network)
# Relative, because tests that were cross-built run somewhere else.
file(RELATIVE_PATH to_source ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${PROJECT_SOURCE_DIR})
target_compile_definitions(dd_testing PRIVATE DEADDROP_SOURCE_DIR="${to_source}")
add_dependencies(dd_testing deaddrop)

# Test code is not worth optimising; the libraries that it links still are. Windows' object files have too few
# sections for it otherwise.
add_compile_options(-O0 $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>)

add_executable(stand-in systems/standin.cpp)
target_link_libraries(stand-in PRIVATE dd_platform)

add_executable(core-tests ${core})
target_link_libraries(core-tests PRIVATE dd_testing dd_mcp dd_runner Qt6::Network GTest::gtest GTest::gmock)
target_precompile_headers(core-tests PRIVATE
    <gmock/gmock.h> <random> <tl/expected.hpp> <tsl/robin_map.h> <QCoreApplication> <QDir> <QJsonArray> <QJsonObject>)
add_dependencies(core-tests stand-in)

# The rest lean on Linux: sshd, bubblewrap and inotify.
if(NOT LINUX)
    target_compile_definitions(dd_testing PRIVATE DEADDROP_PINNING_LIBRARY="")
    add_test(NAME Systems COMMAND core-tests --gtest_filter=Systems*)
    return()
endif()

add_library(pinned MODULE pinned/pinned.cpp)
add_dependencies(dd_testing pinned)
target_compile_definitions(dd_testing PRIVATE DEADDROP_PINNING_LIBRARY="$<TARGET_FILE:pinned>")
include(GoogleTest)
gtest_discover_tests(core-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

# These drive the real program with the official MCP clients, which `./dev test` installs.
foreach(topic protocol plans epiq sandbox endurance)
    add_test(NAME Mcp.${topic} COMMAND node ${topic}.test.js WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/mcp)
    set_tests_properties(Mcp.${topic} PROPERTIES TIMEOUT 600 COST 50 ENVIRONMENT DEADDROP=$<TARGET_FILE:deaddrop>)
endforeach()
set_tests_properties(Mcp.sandbox PROPERTIES SKIP_RETURN_CODE 77)

if(DEADDROP_DESKTOP)
    file(GLOB desktop CONFIGURE_DEPENDS desktop/*.cpp)
    add_executable(desktop-tests ${desktop})
    set_target_properties(desktop-tests PROPERTIES AUTOMOC ON)
    target_link_libraries(desktop-tests PRIVATE dd_testing dd_desktop dd_desktopplugin Qt6::Test)
    add_dependencies(desktop-tests deaddrop-desktop)
    foreach(file ${desktop})
        if(file MATCHES "/([a-z]+)tests\\.cpp$")
            add_test(NAME Window.${CMAKE_MATCH_1} COMMAND desktop-tests ${CMAKE_MATCH_1})
            set_tests_properties(Window.${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 COST 40)
        endif()
    endforeach()

    # The window's controllers and models, with no QML.
    file(GLOB models CONFIGURE_DEPENDS models/*.cpp)
    add_executable(model-tests ${models} gate/crew.cpp)
    target_link_libraries(model-tests PRIVATE dd_testing dd_desktop Qt6::Test GTest::gtest GTest::gmock)
    gtest_discover_tests(model-tests TEST_PREFIX Models. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

    file(GLOB bench CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(bench ${bench} desktop/driver.cpp)
    target_link_libraries(bench PRIVATE dd_testing dd_desktop dd_desktopplugin Qt6::Test)

    add_executable(thread-tests threads/main.cpp threads/forking.cpp)
    target_link_libraries(thread-tests PRIVATE dd_testing)
    add_test(NAME Threads COMMAND thread-tests)

    add_subdirectory(fuzz)
endif()
