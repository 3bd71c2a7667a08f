#pragma once

#include "desktop/settings/language.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace dd {

class Workspace;

/// How the window was asked to start. Empty means the usual.
struct Launch {
    QString home, path, view, issue, theme;
};

/// Loads the QML and opens the first project.
class Shell
{
public:
    explicit Shell(const Launch &launch);

    /// Null if the QML did not load.
    QQuickWindow *window() const;
    Workspace &workspace() const { return *m_workspace; }
    QQmlApplicationEngine &engine() { return m_engine; }
    /// Exits with status 1 if the project could not be opened or the file not written.
    void screenshotAndExit(const QString &file);

private:
    Language m_language;
    QQmlApplicationEngine m_engine;
    Workspace *m_workspace = nullptr;
};

} // namespace dd
