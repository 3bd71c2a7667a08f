#pragma once

#include "service/inbox/items.h"

#include <QStringList>

namespace dd {

/// An item of the inbox, or an alarm, as a row of a list.
struct InboxEntry {
    QString key;
    ItemKind kind = ItemKind::Change;
    /// The title of its issue as the gatekeeper knows it or will, or else what it is about.
    QString title;
    /// For a question, how it begins.
    QString question;
    /// The ref of its issue, unless it is about none or several, and how many it is about.
    QString issue;
    int issues = 0;
    /// Who wrote it. A plan's results may have several authors.
    QStringList authors;
    QString goal;
    qint64 time = 0, snoozedUntil = 0;
    /// These two are as in InboxItem.
    bool urgent = true, holdsUpWork = false;
    /// Whether a member's key proves the author.
    bool isSigned = true;
    /// Whether it gathers the results of a plan that was let run.
    bool isOfPlan = false;
    /// Whether it is all that waits of a person's import. Anyone else's has an entry for each issue.
    bool isWholeImport = false;

    /// The kind that it is listed with. All work that is held up goes with Stall.
    ItemKind group() const { return holdsUpWork ? ItemKind::Stall : kind; }
    /// What a list is sorted by.
    auto place() const { return std::tuple(group(), !isSigned, time); }
    bool operator==(const InboxEntry &) const = default;
};

InboxEntry entryOf(Session &session, const InboxItem &item);
/// The alarms and then every item: questions, work that is held up, and the rest by kind. Within a kind, what
/// is signed comes before what is not, so that no stranger can bury it, and then the oldest comes first.
std::vector<InboxEntry> listInbox(Session &session);

struct Alarm;
InboxEntry entryOf(const Alarm &alarm);
bool isKeyOfAlarm(const QString &key);

} // namespace dd
