#pragma once

#include "desktop/binding/subscription.h"
#include "desktop/inbox/inboxfilter.h"
#include "desktop/inbox/inboxrows.h"

namespace dd {

/// One project's part of the inbox. Each is read on its own project's thread, so none waits for another. It
/// also reads the pages of its rows that are in view, which gives those their flags, and lets a click show
/// its page at once.
class InboxSource : public QObject
{
    Q_OBJECT

public:
    /// `prefix` turns the keys of its entries into those of the list's rows.
    InboxSource(Project *project, QString prefix) : m_project(project), m_prefix(std::move(prefix)) {}

    void follow();
    void pause();
    /// Nothing is selected until it has been read.
    void select(InboxFilter filter);
    void readAhead(const QStringList &keys);

    Project *project() const { return m_project; }
    const QString &prefix() const { return m_prefix; }
    bool isLoaded() const { return m_entries != nullptr; }
    const Problem &problem() const { return m_problem; }
    InboxSelection &selection() { return m_selection; }
    const QHash<QString, PagePointer> &nearby() const { return m_nearby; }
    /// The entries that have been taken off the list while a write is under way.
    QSet<QString> &leaving() { return m_leaving; }

Q_SIGNALS:
    void listed();
    void nearbyChanged();

private:
    void takeEntries(const Result<std::any> &reply);
    void takeNearby(const Result<std::any> &reply);

    QPointer<Project> m_project;
    QString m_prefix;
    std::shared_ptr<const std::vector<InboxEntry>> m_entries;
    Problem m_problem;
    InboxSelection m_selection;
    QSet<QString> m_leaving;
    QStringList m_nearbyKeys;
    QHash<QString, PagePointer> m_nearby;
    Subscription m_listing{[this](const Result<std::any> &reply) { takeEntries(reply); }, 0};
    Subscription m_readingAhead{[this](const Result<std::any> &reply) { takeNearby(reply); }, 0};
};

} // namespace dd
