#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// Tells the inbox's shortcuts from keys that were not meant as any: one that is held down, and words that
/// were typed for a box that is not there.
class StrayKeys : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    /// Keys are named as `Format::pressed` does. True if this press is to be ignored.
    Q_INVOKABLE bool notePress(const QString &key, bool isRepeat);
    Q_INVOKABLE void noteRelease(const QString &key);

private:
    QString m_last;
    /// Until when that key counts as held, and any letter as typing.
    QDeadlineTimer m_held, m_typing;
};

} // namespace dd
