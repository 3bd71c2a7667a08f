# Graphviz keeps global state and cannot be interrupted, so it runs in a program of its own. Its one plug-in is
# linked directly, which spares an installation its plug-in registry.
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc)
find_library(DotLayout gvplugin_dot_layout HINTS ${Graphviz_LIBDIR} PATH_SUFFIXES graphviz REQUIRED)

add_executable(deaddrop-layout main.cpp)
target_link_libraries(deaddrop-layout PRIVATE ${DotLayout} PkgConfig::Graphviz)
set_target_properties(deaddrop-layout PROPERTIES UNITY_BUILD OFF INSTALL_RPATH_USE_LINK_PATH ON)
