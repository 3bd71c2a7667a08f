#pragma once

#include "service/importing/importplan.h"
#include "service/importing/matching.h"

namespace dd {

/// Works out which issues a file's links join: its own, and those of earlier imports.
class ImportLinks
{
public:
    ImportLinks(std::span<const MatchedIssue> issues, std::span<const EarlierIssue> earlier);

    /// Plans the links that have a new issue at one end, among them those that earlier imports were left
    /// with.
    void planNew(ImportPlan &plan) const;
    /// Plans what has changed between earlier issues, and returns the ids of the file's that this is about.
    HashSet<std::string> planChanged(ImportPlan &plan, std::int64_t covers) const;

    /// As ImportOrigin::awaits, for the issue at that place in the file.
    const QString &awaitedBy(std::size_t place) const { return m_awaited[place]; }
    /// Whether it has such a link that no earlier file gave it.
    bool awaitsMore(std::size_t place, const ImportOrigin &earlier) const;
    /// Whether a file with these columns has all of an earlier issue's links.
    static bool areAllIn(std::int64_t covers, const ImportOrigin &earlier);
    /// The keys that links name and that nothing has.
    const QStringList &missing() const { return m_missing; }

private:
    /// Empty if there is none. With `onlyInFile`, earlier imports' issues do not count.
    std::string idOf(const QString &name, bool onlyInFile) const;
    void add(const std::string &issue, const ForeignIssue::Link &link, const std::string &other);

    HashMap<std::string, const MatchedIssue *> m_issues;
    /// Ids by key, serial number and address. An empty one is for a name that several earlier issues have.
    QHash<QString, std::string> m_inFile, m_earlier;
    std::vector<Link> m_links;
    HashSet<std::string> m_keys;
    std::vector<QString> m_awaited;
    QStringList m_missing;
};

} // namespace dd
