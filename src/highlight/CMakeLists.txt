# Text in, style spans out. It is a program of its own because Debian 12 and Ubuntu 24.04 have
# KSyntaxHighlighting for Qt 5 only, and so that a grammar that stalls on a hostile file can be killed.
set(QT_NO_CREATE_VERSIONLESS_TARGETS ON)
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(highlighting KF6::SyntaxHighlighting)
else()
    find_package(KF5SyntaxHighlighting 5.62 REQUIRED)
    set(highlighting KF5::SyntaxHighlighting)
endif()

add_executable(deaddrop-highlight main.cpp)
target_include_directories(deaddrop-highlight PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(deaddrop-highlight PRIVATE ${highlighting})
set_target_properties(deaddrop-highlight PROPERTIES UNITY_BUILD OFF)
