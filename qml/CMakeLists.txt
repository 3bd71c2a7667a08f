# The window: the views in this folder and the models in src/desktop make one QML module.
set(desktop ${PROJECT_SOURCE_DIR}/src/desktop)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${desktop}/*.cpp ${desktop}/*.h)
list(REMOVE_ITEM sources ${desktop}/app/main.cpp)
file(GLOB_RECURSE views CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Theme.qml controls/Keyboard.qml graph/LinkKinds.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(dd_desktop STATIC)
set_target_properties(dd_desktop PROPERTIES AUTOMOC ON)
qt_add_qml_module(dd_desktop
    URI Deaddrop
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Deaddrop
    DEPENDENCIES QtQuick QtQml.Models
    NO_CACHEGEN NO_LINT
    SOURCES ${sources}
    QML_FILES ${views})
qt_add_resources(dd_desktop art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons.json ${PROJECT_SOURCE_DIR}/resources/deaddrop.svg)
qt_add_translations(dd_desktop RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/deaddrop_de.ts ${PROJECT_SOURCE_DIR}/translations/deaddrop_ja.ts)
# Qt's type registration includes each header by its bare name.
file(GLOB features CONFIGURE_DEPENDS LIST_DIRECTORIES true ${desktop}/*)
target_include_directories(dd_desktop PRIVATE ${features})
target_link_libraries(dd_desktop PUBLIC dd_operations dd_demo Qt6::Quick Qt6::QuickControls2 Qt6::Svg Qt6::Widgets Qt6::Network
    PkgConfig::Md4c)
target_precompile_headers(dd_desktop PRIVATE
    <functional> <map> <memory> <tl/expected.hpp> <tsl/robin_map.h> <QAbstractListModel> <QApplication>
    <QJsonArray> <QJsonObject> <QQmlEngine> <QQuickWindow>)

qt_add_executable(deaddrop-desktop ${desktop}/app/main.cpp)
# Qt's QML plug-ins are loaded when it runs.
set_target_properties(deaddrop-desktop PROPERTIES QT_QML_MODULE_NO_IMPORT_SCAN ON)
target_link_libraries(deaddrop-desktop PRIVATE dd_desktop dd_desktopplugin)
target_compile_definitions(deaddrop-desktop PRIVATE DEADDROP_VERSION="${PROJECT_VERSION}")
# It starts these as its helpers.
add_dependencies(deaddrop-desktop deaddrop deaddrop-highlight deaddrop-layout)
