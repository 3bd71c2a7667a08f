#include "desktop/away/waitinglog.h"

#include "base/files.h"
#include "base/text.h"
#include "service/alarms/alarms.h"
#include "service/approvals/exchange.h"

namespace dd {

namespace {

QString countInWords(ItemKind kind, int count)
{
    using enum ItemKind;
    switch (kind) {
    case Alarm: return Msg::tr("%n alarm(s)", nullptr, count);
    case Question: return Msg::tr("%n question(s)", nullptr, count);
    case Stall: return Msg::tr("%n stalled task(s)", nullptr, count);
    case Plan: return Msg::tr("%n plan(s)", nullptr, count);
    case Order: return Msg::tr("%n order(s)", nullptr, count);
    case Draft: return Msg::tr("%n draft(s)", nullptr, count);
    case Result: return Msg::tr("%n result(s)", nullptr, count);
    case Proposal: return Msg::tr("%n proposal(s)", nullptr, count);
    case Join: return Msg::tr("%n request(s) to join", nullptr, count);
    case Report: return Msg::tr("%n report(s)", nullptr, count);
    default: return Msg::tr("%n other relay(s)", nullptr, count);
    }
}

ItemKind countedKindOf(const InboxItem &item)
{
    if (item.holdsUpWork)
        return ItemKind::Stall;
    return item.kind == ItemKind::Mismatch || item.kind == ItemKind::Import ? ItemKind::Change : item.kind;
}

} // namespace

WaitingKinds waitingKindsIn(Session &session)
{
    WaitingKinds waiting;
    const auto add = [&](std::string_view key, ItemKind kind) {
        waiting[QString::number(checksumOf(key), 36)] = kind;
    };
    if (!isPerson(session.role()))
        return waiting;
    // An envelope changes with each new draft, though how many it has cannot be told.
    for (const QString &envelope : sortApprovalsMail(session).unread)
        add(envelope.toStdString(), ItemKind::Draft);
    for (const Alarm &alarm : openAlarms(session))
        add(alarm.id, ItemKind::Alarm);
    for (const InboxItem &item : InboxItems::of(session).all()) {
        // A report that has become a question is news.
        if (item.urgent && item.snoozedUntil == 0)
            add(item.key + static_cast<char>(countedKindOf(item)), countedKindOf(item));
    }
    return waiting;
}

QString countsInWords(const WaitingKinds &waiting)
{
    std::map<ItemKind, int> counts;
    for (const ItemKind kind : waiting)
        ++counts[kind];
    QStringList parts;
    for (const auto &[kind, count] : counts)
        parts << countInWords(kind, count);
    return parts.join(", ");
}

WaitingLog::WaitingLog(QString file)
    : m_file(std::move(file)), m_projects(parseJsonObject(viewOf(readSmallFile(m_file, 64 << 20))))
{
}

void WaitingLog::keep(const QString &project, const QJsonObject &entry)
{
    if (m_projects.value(project) == entry)
        return;
    m_projects[project] = entry;
    // Without it, something is told of twice.
    (void)writePrivateFile(m_file, compactJson(m_projects), Durability::Cache);
}

void WaitingLog::update(const QString &project, const WaitingKinds &waiting, std::int64_t now)
{
    QJsonObject entry = m_projects.value(project).toObject();
    const QJsonObject before = entry.value("since").toObject();
    QJsonObject since;
    for (const QString &item : waiting.keys())
        since[item] = before.value(item).toInteger(now);
    entry["since"] = since;
    keep(project, entry);
}

bool WaitingLog::isDue(const QString &project, std::int64_t delayMs, std::int64_t now) const
{
    constexpr std::int64_t ShortestGapMs = 60'000;
    const QJsonObject entry = m_projects.value(project).toObject();
    // A time in the future means that the clock has been set back.
    const auto hasPassed = [now](std::int64_t span, std::int64_t since) {
        return now - since >= span || now < since;
    };
    const QJsonObject since = entry["since"].toObject();
    return hasPassed(ShortestGapMs, entry["told"].toInteger()) &&
           std::any_of(since.begin(), since.end(), [&](const QJsonValue &time) {
               return time.toInteger() != 0 && hasPassed(delayMs, time.toInteger());
           });
}

void WaitingLog::noteTold(const QString &project, const WaitingKinds &told, std::int64_t now)
{
    QJsonObject since = m_projects.value(project)["since"].toObject();
    for (const QString &item : told.keys()) {
        if (since.contains(item))
            since[item] = 0;
    }
    keep(project, {{"told", qint64(now)}, {"since", since}});
}

} // namespace dd
