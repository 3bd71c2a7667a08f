#include "reading/query.h"

#include "base/text.h"
#include "board/memory.h"
#include "log/ids.h"
#include "reading/readiness.h"

#include <QRegularExpression>

namespace dd {

namespace {

/// Most searches are for ASCII, which needs no conversion of the text.
bool containsIgnoringCase(std::string_view text, std::string_view lowered, const QString &word)
{
    if (std::ssize(lowered) != word.size())
        return qs(text).contains(word, Qt::CaseInsensitive);
    thread_local std::string folded;
    folded.resize(text.size());
    std::ranges::transform(text, folded.begin(),
                           [](char c) { return static_cast<char>(c >= 'A' && c <= 'Z' ? c | 0x20 : c); });
    return folded.find(lowered) != std::string::npos;
}

} // namespace

bool Query::wantsClosed() const
{
    return std::ranges::any_of(m_terms, [](const Term &term) {
        return !term.negated && (term.field == "ref" || (term.field == "is" && term.folded == "closed"));
    });
}

Result<Query> Query::parse(const QString &text)
{
    static const QRegularExpression form(
        R"re((-?)(?:(tag|assignee|lane|board|goal|trust|is|ref):)?(?:"([^"]*)"|(\S+)))re",
        QRegularExpression::CaseInsensitiveOption);
    static const QStringList states{"open",    "closed",  "done",  "assigned",
                                    "blocked", "claimed", "ready", "note"};
    Query query;
    for (const auto &match : form.globalMatch(text)) {
        const Term term{match.captured(2).toLower(), match.captured(3) + match.captured(4),
                        match.capturedLength(1) > 0,
                        (match.captured(3) + match.captured(4)).toLower().toStdString()};
        // Half typed, it filters nothing yet.
        if (term.field.isEmpty() && term.value.endsWith(u':') &&
            form.match(term.value + u'x').capturedLength(2) > 0)
            continue;
        if (term.field == "is" && !states.contains(term.value, Qt::CaseInsensitive)) {
            return fail(ErrorCode::Usage, Msg::tr("“is:%1” is not a filter.").arg(shortened(term.value, 40)),
                        Msg::tr("After “is:” use one of: %1.").arg(states.join(", ")));
        }
        query.m_terms.push_back(term);
    }
    return query;
}

bool Query::holds(const Term &term, const Reader &reader, const Node &issue)
{
    const Board &board = reader.board();
    const auto is = [&](std::string_view name) {
        return qs(name).compare(term.value, Qt::CaseInsensitive) == 0;
    };
    const auto has = [&](std::string_view text) {
        return containsIgnoringCase(text, term.folded, term.value);
    };
    const auto anyIs = [&](const Table<Label> &table, const std::vector<Index> &labels) {
        return std::ranges::any_of(labels, [&](Index label) {
            return table[label].live && (is(table[label].name) || is(table[label].id));
        });
    };
    if (term.field.isEmpty())
        return has(issue.title) || has(refOf(issue.id)) || has(issue.description);
    if (term.field == "ref")
        return term.value.contains(qs(refOf(issue.id)), Qt::CaseInsensitive);
    if (term.field == "tag")
        return anyIs(board.tags, issue.tags);
    if (term.field == "assignee")
        return anyIs(board.contributors, issue.assignees);
    if (term.field == "goal")
        return anyIs(board.goals, issue.goals);
    if (term.field == "lane")
        return is(parentOf(board, issue).title);
    if (term.field == "board")
        return is(parentOf(board, parentOf(board, issue)).title);
    if (term.field == "trust")
        return is(nameOf(reader.trustOfIssue(issue)));
    if (is("done"))
        return isDone(board, issue);
    if (is("blocked"))
        return isBlocked(reader, issue);
    if (is("claimed"))
        return isClaimed(reader, issue);
    if (is("ready"))
        return isReady(reader, issue);
    if (is("note"))
        return isNote(board, issue);
    if (is("assigned"))
        return !issue.assignees.empty();
    return isClosed(board, issue) == is("closed");
}

bool Query::matches(const Reader &reader, const Node &issue) const
{
    return std::ranges::all_of(m_terms,
                               [&](const Term &term) { return holds(term, reader, issue) != term.negated; });
}

} // namespace dd
