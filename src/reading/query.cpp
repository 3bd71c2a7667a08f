#include "reading/query.h"

#include "base/spelling.h"
#include "base/text.h"
#include "board/memory.h"
#include "log/ids.h"
#include "reading/issues.h"
#include "reading/readiness.h"
#include "reading/terms.h"

#include <QDateTime>
#include <QRegularExpression>

namespace dd {

namespace {

constexpr const char *FilterNames = "tag|assignee|lane|board|goal|trust|is|ref|priority|due|estimate";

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
        QStringLiteral(R"re((-?)(?:(%1):)?(?:"([^"]*)"|(\S+)))re").arg(FilterNames),
        QRegularExpression::CaseInsensitiveOption);
    static const QStringList states{"open",  "closed", "done",    "assigned", "blocked", "claimed",
                                    "ready", "note",   "backlog", "overdue",  "order",   "proposed"};
    Query query;
    bool followsOr = false;
    for (const auto &match : form.globalMatch(text)) {
        if (match.captured() == "OR" && !query.m_terms.empty()) {
            followsOr = true;
            continue;
        }
        Term term{match.captured(2).toLower(), match.captured(3) + match.captured(4),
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
        if (const auto field = fieldNamed(term.field.toStdString()))
            DD_CHECK(readField(term, *field));
        if (term.field.isEmpty() && match.captured(4).indexOf(u':') > 2)
            query.m_suspect = term.value;
        term.followsOr = std::exchange(followsOr, false);
        query.m_terms.push_back(term);
    }
    return query;
}

Result<> Query::requireNoSlip() const
{
    const QString typed = m_suspect.section(u':', 0, 0);
    const QString meant = typed.compare("label", Qt::CaseInsensitive) == 0
                              ? "tag"
                              : closestTo(typed, QString(FilterNames).split(u'|'));
    if (meant.isEmpty())
        return {};
    return fail(ErrorCode::Usage, Msg::tr("“%1:” is not a filter. Did you mean “%2:”?").arg(typed, meant),
                Msg::tr("To search for those very words, put them in quotation marks."));
}

Result<> Query::readField(Term &term, FieldName name)
{
    static const QRegularExpression comparison("^[<>]=?");
    term.comparison = name == FieldName::Priority ? QString() : comparison.match(term.value).captured();
    const std::string typed = term.folded.substr(static_cast<std::size_t>(term.comparison.size()));
    if (term.comparison.isEmpty())
        term.comparison = "=";
    DD_TRY(term.folded, name == FieldName::Due && typed == "today" ? typed : cleanFieldValue(name, typed));
    return {};
}

bool Query::holdsOfField(const Term &term, FieldName name, const Reader &reader, const Node &issue)
{
    const QString has = qs(reader.fields().of(issue.id)[name]);
    if (has.isEmpty())
        return term.folded.empty() && term.comparison == "=";
    const QString wanted = term.folded == "today"
                               ? QDateTime::fromMSecsSinceEpoch(reader.now()).date().toString(Qt::ISODate)
                               : qs(term.folded);
    const double order =
        name == FieldName::Estimate ? has.toDouble() - wanted.toDouble() : has.compare(wanted);
    return term.comparison.contains(order < 0 ? u'<' : order > 0 ? u'>' : u'=');
}

bool Query::holdsOfState(const Term &term, const Reader &reader, const Node &issue)
{
    const Board &board = reader.board();
    const std::string &state = term.folded;
    if (state == "done")
        return isDone(board, issue);
    if (state == "blocked")
        return isBlocked(reader, issue);
    if (state == "claimed")
        return isClaimed(reader, issue);
    if (state == "ready")
        return isReady(reader, issue);
    if (state == "note")
        return isNote(board, issue);
    if (state == "assigned")
        return !issue.assignees.empty();
    if (state == "order")
        return reader.isOrder(issue);
    if (state == "proposed")
        return !proposalsOn(reader, issue).isEmpty();
    if (state == "backlog")
        return isBacklog(parentOf(board, issue));
    if (state == "overdue")
        return !isDone(board, issue) &&
               holdsOfField({.folded = "today", .comparison = "<"}, FieldName::Due, reader, issue);
    return isClosed(board, issue) == (state == "closed");
}

bool Query::holds(const Term &term, const Reader &reader, const Node &issue) const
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
    const auto isOldKey = [&](const QString &key) {
        return key.compare(term.value, Qt::CaseInsensitive) == 0 || u'#' + key == term.value;
    };
    if (term.field.isEmpty())
        return has(issue.title) || has(refOf(issue.id)) ||
               std::ranges::any_of(reader.oldKeysOf(issue), isOldKey) || has(issue.description) ||
               (m_readsComments && std::ranges::any_of(issue.comments, [&](Index comment) {
                    return !board.comments[comment].deleted && has(board.comments[comment].written->text);
                }));
    if (term.field == "ref")
        return term.value.contains(qs(refOf(issue.id)), Qt::CaseInsensitive);
    if (term.field == "tag")
        return anyIs(board.tags, issue.tags);
    if (term.field == "assignee")
        return anyIs(board.contributors, issue.assignees) ||
               ((is("me") || is("@me")) &&
                assigneesOf(board, issue).contains(reader.self(), Qt::CaseInsensitive));
    if (term.field == "goal")
        return anyIs(board.goals, issue.goals);
    if (term.field == "lane")
        return is(parentOf(board, issue).title);
    if (term.field == "board")
        return is(parentOf(board, parentOf(board, issue)).title);
    if (term.field == "trust")
        return is(nameOf(reader.trustOfIssue(issue)));
    const auto field = fieldNamed(term.field.toStdString());
    return field ? holdsOfField(term, *field, reader, issue) : holdsOfState(term, reader, issue);
}

bool Query::matches(const Reader &reader, const Node &issue) const
{
    bool isMet = true;
    for (const Term &term : m_terms) {
        if (!term.followsOr && !isMet)
            return false;
        if (!term.followsOr || !isMet)
            isMet = holds(term, reader, issue) != term.negated;
    }
    return isMet;
}

} // namespace dd
