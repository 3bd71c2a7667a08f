#pragma once

#include "desktop/settings/language.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace dd {

class Workspace;

/// How the window was asked to start. Empty means the usual.
struct Launch {
    QString home, path, view, issue, theme;
    /// Whether the window stays hidden at first, where there is a tray.
    bool isInTray = false;
};

/// Loads the QML and opens the projects.
class Shell
{
public:
    explicit Shell(const Launch &launch);

    /// Null if the QML did not load.
    QQuickWindow *window() const;
    Workspace &workspace() const { return *m_workspace; }
    QQmlApplicationEngine &engine() { return m_engine; }
    /// Brings the window to the front.
    void raise();
    /// Exits with status 1 if the project could not be opened or the file not written.
    void screenshotAndExit(const QString &file);

private:
    Language m_language;
    QQmlApplicationEngine m_engine;
    Workspace *m_workspace = nullptr;
};

} // namespace dd
