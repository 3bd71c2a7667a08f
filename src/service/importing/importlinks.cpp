#include "service/importing/importlinks.h"

#include "base/text.h"
#include "service/importing/issuewriter.h"

namespace dd {

namespace {

std::string keyOfReverse(const Link &link)
{
    return Link{link.to, link.kind, link.from}.key();
}

} // namespace

ImportLinks::ImportLinks(std::span<const MatchedIssue> issues, std::span<const EarlierIssue> earlier)
    : m_awaited(issues.size())
{
    for (const MatchedIssue &issue : issues)
        m_issues[issue.id] = &issue;
    // The surer names first.
    for (const auto name : {&ForeignIssue::row, &ForeignIssue::ownId, &ForeignIssue::key, &ForeignIssue::url,
                            &ForeignIssue::serial, &ForeignIssue::uid, &ForeignIssue::title}) {
        for (const MatchedIssue &issue : issues) {
            if (const QString word = (issue.foreign->*name).toLower();
                !word.isEmpty() && !m_inFile.contains(word))
                m_inFile[word] = issue.id;
        }
    }
    for (const EarlierIssue &issue : earlier) {
        const ImportOrigin &origin = issue.origin;
        QStringList names = origin.names() << qs(tailOf(issue.node->id));
        names.removeDuplicates();
        for (const QString &name : issue.node->deleted ? QStringList() : names) {
            const QString word = name.toLower();
            m_earlier[word] = m_earlier.contains(word) ? "" : std::string(issue.node->id);
        }
    }
    for (std::size_t place = 0; place < issues.size(); ++place) {
        for (const ForeignIssue::Link &link : issues[place].foreign->links) {
            if (const std::string other = idOf(link.other, false); !other.empty()) {
                add(issues[place].id, link, other);
            } else if (!link.other.isEmpty()) {
                m_missing << shortened(link.other.simplified(), 200);
                m_awaited[place] += link.kind + (link.isOutward ? u'>' : u'<') + m_missing.back() + u'\n';
            }
        }
    }
    for (const EarlierIssue &issue : earlier) {
        for (const AwaitedLink &link : issue.origin.awaitedLinks()) {
            const std::string other = idOf(link.other, true);
            if (!other.empty() && !m_issues.at(other)->earlier && !issue.node->deleted &&
                !m_issues.contains(std::string(issue.node->id)))
                add(std::string(issue.node->id), {link.kind, link.isOutward}, other);
        }
    }
}

std::string ImportLinks::idOf(const QString &name, bool onlyInFile) const
{
    const QString word = (name.startsWith(u'#') ? name.mid(1) : name).toLower();
    if (word.isEmpty() || onlyInFile || m_inFile.contains(word))
        return m_inFile.value(word);
    return m_earlier.value(isUlid(name.toStdString()) ? qs(tailOf(word.toStdString())) : word);
}

void ImportLinks::add(const std::string &issue, const ForeignIssue::Link &given, const std::string &other)
{
    const Link link{given.isOutward ? issue : other, given.kind.toStdString(),
                    given.isOutward ? other : issue};
    // Other trackers list a link at both its ends, and theirs for related issues has no direction.
    const MatchedIssue *row = valueOr(m_issues, issue);
    const bool isMutual = link.kind == "relates" && (!row || row->foreign->ownId.isEmpty()) &&
                          m_keys.contains(keyOfReverse(link));
    if (link.from != link.to && contains(LinkKinds, link.kind) && !isMutual &&
        m_keys.insert(link.key()).second)
        m_links.push_back(link);
}

bool ImportLinks::awaitsMore(std::size_t place, const ImportOrigin &earlier) const
{
    const QStringList known = earlier.awaits.split(u'\n');
    return !std::ranges::all_of(m_awaited[place].split(u'\n', Qt::SkipEmptyParts),
                                [&](const QString &line) { return known.contains(line); });
}

bool ImportLinks::areAllIn(std::int64_t covers, const ImportOrigin &earlier)
{
    using enum Use;
    return saysAllOf(
        {Parent, Children, Blocks, BlockedBy, Related, DuplicateOf, OutwardLink, InwardLink, Dependencies},
        covers, earlier);
}

void ImportLinks::planNew(ImportPlan &plan) const
{
    const auto isThere = [&](const std::string &id) {
        return !plan.board.node(id) || !plan.board.node(id)->deleted;
    };
    for (const Link &link : m_links) {
        if ((!plan.board.node(link.from) || !plan.board.node(link.to)) && isThere(link.from) &&
            isThere(link.to))
            plan.records.push_back(IssueRecord::of(link));
    }
}

HashSet<std::string> ImportLinks::planChanged(ImportPlan &plan, std::int64_t covers) const
{
    const RecordBook &book = plan.projection.proposedRecords();
    const auto isImports = [&](const IssueRecord &record) {
        return plan.projection.imports().hasWritten(*record.record);
    };
    const auto isThere = [&](const std::string &id) {
        return plan.board.node(id) && !plan.board.node(id)->deleted;
    };
    HashSet<std::string> changed;
    const auto write = [&](const Link &link) {
        plan.records.push_back(IssueRecord::of(link));
        changed.insert(m_issues.contains(link.to) ? link.to : link.from);
    };
    for (const Link &link : m_links) {
        const IssueRecord *here = book.find(IssueRecord::of(link).key());
        if (!here && link.kind == "relates")
            here = book.find(IssueRecord::of(Link{link.to, link.kind, link.from}).key());
        if (isThere(link.from) && isThere(link.to) && (!here || (here->value.empty() && isImports(*here))))
            write(link);
    }
    const auto saysAll = [&](const std::string &id) {
        const MatchedIssue *issue = valueOr(m_issues, id);
        return issue && issue->earlier && areAllIn(covers, issue->earlier->origin);
    };
    for (const IssueRecord &record : book.latest()) {
        std::optional<Link> link = record.link();
        if (!link || link->removed || m_keys.contains(link->key()) ||
            (link->kind == "relates" && m_keys.contains(keyOfReverse(*link))) || !isImports(record) ||
            !saysAll(link->from) || !saysAll(link->to))
            continue;
        link->removed = true;
        write(*link);
    }
    return changed;
}

} // namespace dd
