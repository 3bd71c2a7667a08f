#pragma once

#include "desktop/app/shell.h"
#include "support/world.h"

#include <QPointer>
#include <QQuickItem>

namespace dd::testing {

/// The real window, driven by clicks and keys. Items go by `objectName`; "a > b" means b inside a, and a
/// name matches by its start if it ends in "*". Any QML warning or model reset fails the test.
class Driver
{
public:
    explicit Driver(const Launch &launch);
    ~Driver();

    /// The topmost match that is visible now, or null.
    QQuickItem *find(const QString &path) const;
    /// These wait, and throw if the window does not get there.
    QQuickItem *await(const QString &path) const;
    void awaitGone(const QString &path) const;
    void awaitText(const QString &path, const QString &part) const;
    /// For the text of anything visible inside the item.
    void awaitTextIn(const QString &path, const QString &part) const;
    void until(const std::function<bool()> &condition, const QString &what) const;
    /// Waits for the item to be enabled and at rest.
    void click(const QString &path, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString &text) const;
    /// Presses and moves; `drop` lets go.
    void drag(QPointF from, QPointF to) const;
    void drop(QPointF at) const;
    /// In the window, at fractions of the item's width and height.
    QPointF pointOn(const QString &path, qreal across = 0.5, qreal down = 0.5) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Clicks the sync button, and waits until all is published and shown.
    void sync() const;
    /// Waits until the project has nothing left to do.
    void settle() const;

    /// For benchmarks. A click with no waiting; the milliseconds from an action to a drawn frame in which a
    /// condition holds; and the longest turn of the event loop before one does.
    void tap(const QQuickItem *item) const;
    double timeUntil(const std::function<void()> &action, const std::function<bool()> &condition) const;
    static double longestStallUntil(const std::function<bool()> &condition);

    QQuickWindow *window() const { return m_shell.window(); }
    Shell &shell() { return m_shell; }

private:
    void watchModels(QQuickItem *item) const;

    Shell m_shell;
};

} // namespace dd::testing
