#pragma once

#include "service/inbox/items.h"

#include <QJsonObject>

namespace dd {

/// What needs a person in one project, by a hash of each item's key. It holds no text.
using WaitingKinds = QMap<QString, ItemKind>;

/// Empty for anyone who may not decide.
WaitingKinds waitingKindsIn(Session &session);
/// Such as "1 question, 2 plans".
QString countsInWords(const WaitingKinds &waiting);

/// Since when this machine has seen each item wait, and which it has sent word of. An item's own time is its
/// author's choice, so it plays no part. It is kept in a file, so that a restart repeats nothing.
class WaitingLog
{
public:
    explicit WaitingLog(QString file);

    void update(const QString &project, const WaitingKinds &waiting, std::int64_t now);
    /// Whether something that was not told of has waited for `delayMs`. A project is told of once a minute at
    /// most.
    bool isDue(const QString &project, std::int64_t delayMs, std::int64_t now) const;
    void noteTold(const QString &project, const WaitingKinds &told, std::int64_t now);

private:
    void keep(const QString &project, const QJsonObject &entry);

    QString m_file;
    /// By project: `told`, a time, and `since`, which has a time for each item, or 0 once it has been told
    /// of.
    QJsonObject m_projects;
};

} // namespace dd
