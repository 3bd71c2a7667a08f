# Compiler settings shared by every target, and the helper that declares a layer.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 6)

add_compile_definitions(QT_NO_KEYWORDS)
if(NOT MSVC)
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-semantic-interposition)
endif()

if(WIN32)
    # As much stack as the other systems give, and no dllimport from ICU, which is static.
    add_link_options(-Wl,--stack,8388608)
    add_compile_definitions(U_STATIC_IMPLEMENTATION NOMINMAX)
endif()

if(DEADDROP_SANITIZE)
    add_compile_options(-fsanitize=${DEADDROP_SANITIZE} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${DEADDROP_SANITIZE})
endif()
if(DEADDROP_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # ccache serves users of a precompiled header only with this sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# deaddrop_layer(NAME [USES public...] [HIDES private...])
# A static library of every source in src/NAME.
function(deaddrop_layer name)
    cmake_parse_arguments(ARG "" "" "USES;HIDES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(dd_${name} STATIC ${sources})
    target_include_directories(dd_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(dd_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_HIDES})
    if(name STREQUAL "platform")
        target_precompile_headers(dd_platform PRIVATE
            <algorithm> <deque> <filesystem> <functional> <map> <memory> <optional> <set> <span>
            <string> <vector> <tl/expected.hpp> <tsl/robin_map.h> <tsl/robin_set.h>
            <QCoreApplication> <QDateTime> <QDir> <QFile> <QJsonArray> <QJsonDocument> <QJsonObject>)
    else()
        target_precompile_headers(dd_${name} REUSE_FROM dd_platform)
    endif()
endfunction()
