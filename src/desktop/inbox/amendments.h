#pragma once

#include "service/gate/relaypresenter.h"

#include <QHash>
#include <QSet>

namespace dd {

/// What the person has reworded and dropped so far. None of it is written until they approve.
class Amendments
{
public:
    /// Words that equal the change's own take the rewording back.
    void reword(const ShownChange &change, const QString &words);
    void toggleDropped(const QString &ref);
    void forget(const Relay &relay);

    std::optional<QString> wordingOf(const ShownChange &change) const;
    bool isDropped(const QString &ref) const { return m_dropped.contains(ref); }
    /// As Approval takes them.
    std::map<std::string, std::string> editsTo(const Relay &relay) const;
    QStringList droppedFrom(const Relay &relay) const;
    /// The ids of the issues that are not dropped, but wait with one that is.
    QSet<QString> tiedIn(const ShownImport &import) const;

    /// False for results and questions, whose verbs pass their author's words or none. A report that was
    /// reworded may have become a part of one since.
    static bool applyTo(const Relay &relay);
    /// The changes that can be reworded: all of a relay's or, given a ref, those on that order. A title or a
    /// description that was changed again is reworded once, where it last appears.
    static std::vector<ShownChange> rewordable(const Relay &relay, const QString &ref);

private:
    QHash<QString, QString> m_wordings;
    QSet<QString> m_dropped;
};

} // namespace dd
