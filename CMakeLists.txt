cmake_minimum_required(VERSION 3.25)
project(Deaddrop VERSION 0.1.0 LANGUAGES CXX)

option(DEADDROP_DESKTOP "Build the desktop application" ON)
option(DEADDROP_TESTS "Build the tests and benchmarks" ON)

include(cmake/Toolchain.cmake)
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(Threads REQUIRED)
find_package(simdjson REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Git2 REQUIRED IMPORTED_TARGET libgit2>=1.5)
pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(Deflate REQUIRED IMPORTED_TARGET libdeflate)

add_subdirectory(src)

if(DEADDROP_DESKTOP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Quick QuickControls2 Network Svg Widgets)
    add_subdirectory(src/highlight)
    add_subdirectory(src/layout)
    add_subdirectory(qml)
endif()

if(DEADDROP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
