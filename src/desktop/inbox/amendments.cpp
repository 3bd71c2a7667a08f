#include "desktop/inbox/amendments.h"

namespace dd {

void Amendments::reword(const ShownChange &change, const QString &words)
{
    if (words == change.text)
        m_wordings.remove(change.key);
    else
        m_wordings.insert(change.key, words);
}

void Amendments::toggleDropped(const QString &ref)
{
    if (!m_dropped.remove(ref))
        m_dropped << ref;
}

void Amendments::forget(const Relay &relay)
{
    for (const ShownChange &change : relay.changes)
        m_wordings.remove(change.key);
    for (const QString &ref : droppedFrom(relay))
        m_dropped.remove(ref);
}

std::optional<QString> Amendments::wordingOf(const ShownChange &change) const
{
    const auto wording = m_wordings.constFind(change.key);
    return change.field.isEmpty() || wording == m_wordings.cend() ? std::nullopt : std::optional(*wording);
}

std::map<std::string, std::string> Amendments::editsTo(const Relay &relay) const
{
    std::map<std::string, std::string> edits;
    if (!applyTo(relay))
        return edits;
    const QStringList dropped = droppedFrom(relay);
    for (const ShownChange &change : relay.changes) {
        if (const auto wording = wordingOf(change); wording && !dropped.contains(change.issue))
            edits[change.key.toStdString()] = wording->toStdString();
    }
    return edits;
}

QSet<QString> Amendments::tiedIn(const ShownImport &import) const
{
    QSet<QString> dropped;
    for (const ShownImport::Issue &issue : import.issues) {
        if (isDropped(issue.ref))
            dropped << issue.id;
    }
    return import.ties.heldBy(dropped);
}

QStringList Amendments::droppedFrom(const Relay &relay) const
{
    QStringList refs = relay.kind == RelayKind::Plan || relay.import ? relay.issues : QStringList();
    refs.removeIf([this](const QString &ref) { return !isDropped(ref); });
    return refs;
}

bool Amendments::applyTo(const Relay &relay)
{
    return relay.kind != RelayKind::Result && relay.kind != RelayKind::Question;
}

std::vector<ShownChange> Amendments::rewordable(const Relay &relay, const QString &ref)
{
    std::vector<ShownChange> changes;
    for (const ShownChange &change : relay.changes) {
        if (change.field.isEmpty() || (!ref.isEmpty() && change.issue != ref))
            continue;
        std::erase_if(changes, [&](const ShownChange &earlier) {
            return change.field != "comment" && earlier.field == change.field &&
                   earlier.issue == change.issue;
        });
        changes.push_back(change);
    }
    return changes;
}

} // namespace dd
