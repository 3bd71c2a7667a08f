#include "board/memory.h"

#include "base/files.h"
#include "base/text.h"
#include "board/search.h"
#include "board/words.h"
#include "service/issues/issuepage.h"
#include "service/issues/submitting.h"
#include "service/operation/catalogue.h"
#include "service/repos/crosslinks.h"
#include "service/view/work.h"

namespace dd {

namespace {

Reply rememberNote(Session &session, const Args &args)
{
    return submit(session, {.verb = "remember",
                            .title = args.text("title"),
                            .body = args.optionalText("body"),
                            .target = args.text("supersedes"),
                            .tags = args.words("tag"),
                            .related = args.words("link")});
}

bool isSuperseded(const SharedReader &view, const Node &issue)
{
    return std::ranges::any_of(view.linksOf(issue), [&](const Link *link) {
        return link->kind == "supersedes" && link->to == issue.id;
    });
}

/// Superseded issues and closed notes are left out, and a note outranks an issue that matches a little
/// better.
std::vector<SearchHit> recallHits(const SharedReader &view, std::string_view query, bool all, bool notesOnly,
                                  std::size_t limit)
{
    constexpr double NoteBonus = 1.3;
    const Board &board = view.board();
    Session &session = view.session();
    auto &index = session.memo<SearchIndex>();
    const Projection &projection = session.projection();
    // Each of the three only ever rises.
    index.update(projection.log(), board,
                 projection.log().size() + projection.ledger().complete().size() +
                     projection.clearance().generation());
    std::vector<SearchHit> hits;
    const auto gather = [&](SearchIndex::Among among) {
        const bool notes = among == SearchIndex::Among::Notes;
        index.search(query, among, [&, before = hits.size()](const SearchHit &hit) {
            if (all || (!isSuperseded(view, *hit.issue) && !(notes && isClosed(board, *hit.issue))))
                hits.push_back({hit.issue, hit.text, hit.score * (notes ? NoteBonus : 1)});
            return hits.size() - before < limit;
        });
    };
    gather(SearchIndex::Among::Notes);
    if (!notesOnly)
        gather(SearchIndex::Among::Others);
    std::ranges::stable_sort(hits, std::greater(), &SearchHit::score);
    hits.resize(std::min(hits.size(), limit));
    return hits;
}

QString excerptFor(std::string_view text, std::string_view query)
{
    constexpr qsizetype Lead = 80;
    const QString whole = qs(text).simplified();
    qsizetype first = whole.size();
    forEachWord(query, WordsFor::Query, [&](std::string_view word) {
        if (const auto at = whole.indexOf(qs(word), 0, Qt::CaseInsensitive); at >= 0)
            first = std::min(first, at);
    });
    qsizetype start = first == whole.size() || first < 2 * Lead ? 0 : first - Lead;
    start -= start > 0 && whole[start].isLowSurrogate() ? 1 : 0;
    return (start > 0 ? "…" : "") + shortened(whole.mid(start), 320);
}

QJsonObject wordsJson(const SharedReader &view, const Event &event, const QString &text)
{
    const Provenance provenance = view.provenanceOf(event);
    return {{"text", text}, {"author", provenance.author}, {"trust", qs(nameOf(provenance.trust))}};
}

/// An issue by its title, and one of its texts. The label is the weaker of the two.
QJsonObject mentionJson(const SharedReader &view, const Node &issue, const Event &words, const QString &text)
{
    QJsonObject json = wordsJson(view, words, text);
    json["ref"] = qs(refOf(issue.id));
    json["title"] = qs(issue.title);
    json["trust"] = qs(nameOf(std::min(view.trustOf(words), view.trustOf(*issue.titled))));
    return json;
}

Reply recallNotes(Session &session, const Args &args)
{
    const SharedReader view(session);
    const std::string query = args.text("query");
    const Page page(args, 10);
    QJsonArray found;
    const auto hits = recallHits(view, query, args.flag("all"), args.flag("notes"), page.end());
    for (const SearchHit &hit : page.of(hits)) {
        const Node &issue = *hit.issue;
        const Event &words =
            hit.text == issue.titled && !issue.description.empty() ? *issue.described : *hit.text;
        QJsonObject json = mentionJson(view, issue, words, excerptFor(words.text, query));
        json["kind"] = words.spec().subject == EntityKind::Comment ? "comment"
                       : isNote(view.board(), issue)               ? "note"
                                                                   : "issue";
        json["closed"] = isClosed(view.board(), issue);
        found << json;
    }
    return found;
}

/// Fills a brief in order of importance, cutting texts and leaving parts out to stay within a budget.
class Brief
{
public:
    Brief(const SharedReader &view, const Node &issue, qsizetype budget)
        : m_view(view), m_board(view.board()), m_issue(issue), m_left(budget - Frame)
    {
    }

    QJsonObject build()
    {
        QJsonObject issue =
            mentionJson(m_view, m_issue, m_issue.described ? *m_issue.described : *m_issue.created,
                        qs(m_issue.description));
        issue["lane"] = qs(parentOf(m_board, m_issue).title);
        m_json = {{"issue", fitted(issue, m_left / 2)},
                  {"conventions", QJsonArray()},
                  {"blockers", QJsonArray()},
                  {"notes", QJsonArray()},
                  {"reports", QJsonArray()}};
        m_left -= compactJson(m_json["issue"]).size();
        addHolder(m_view, m_issue, m_json);

        const Node &lane = parentOf(m_board, m_issue);
        for (const Node *owner : {&lane, &parentOf(m_board, lane)}) {
            if (!owner->description.empty())
                add("conventions", wordsJson(m_view, *owner->described, qs(owner->description)), 4);
        }
        for (const Node *blocker : openBlockersOf(m_view, m_issue))
            add("blockers", mentionJson(m_view, *blocker, *blocker->titled, {}), 1);
        for (const CrossLink *link : m_view.crossLinks().of(m_issue)) {
            if (const LinkEnd &from = link->from;
                link->kind == "blocks" && link->to.issue == &m_issue && !from.isDone())
                add("blockers",
                    {{"ref", from.ref()},
                     {"title", from.issue ? qs(from.issue->title) : QString()},
                     {"trust", qs(nameOf(Trust::Unverified))}},
                    1);
        }
        Nodes notes;
        for (const Link *link : m_view.linksOf(m_issue)) {
            const Node &other = *m_board.node(link->from == m_issue.id ? link->to : link->from);
            if (link->kind == "parent-of" && link->to == m_issue.id && !m_json.contains("parent"))
                add("parent", summaryOf(other), 4);
            else if (isNote(m_board, other) && !isSuperseded(m_view, other) && !isClosed(m_board, other))
                notes.push_back(&other);
        }
        for (const SearchHit &hit : recallHits(m_view, m_issue.title, false, true, 3)) {
            if (hit.issue != &m_issue && !contains(notes, hit.issue))
                notes.push_back(hit.issue);
        }
        // The latest report comes before the notes, and older ones take what is left.
        const QJsonArray comments = commentsJson(m_view, m_issue);
        const auto addReport = [&](qsizetype i) {
            add("reports",
                {{"text", comments[i]["body"]},
                 {"author", comments[i]["author"]},
                 {"trust", comments[i]["trust"]},
                 {"time", comments[i]["time"]}},
                2);
        };
        if (!comments.isEmpty())
            addReport(comments.size() - 1);
        for (const Node *note : notes)
            add("notes", summaryOf(*note), 4);
        for (qsizetype i = comments.size() - 2; i >= 0; --i)
            addReport(i);
        if (m_cut)
            m_json["cut"] = "Shortened to fit. Read an issue or note whole by its ref, or raise the budget.";
        return m_json;
    }

private:
    /// The keys, the holder and the notice of a cut.
    static constexpr qsizetype Frame = 480;

    QJsonObject summaryOf(const Node &node) const
    {
        return mentionJson(m_view, node, node.described ? *node.described : *node.titled,
                           qs(node.description));
    }

    QJsonObject fitted(QJsonObject item, qsizetype bytes)
    {
        for (const char *key : {"text", "title"}) {
            for (QString text = item.value(key).toString();
                 compactJson(item).size() > bytes && text.size() > 40;) {
                item[key] = text = shortened(text, std::min(text.size() * 3 / 4, bytes));
                m_cut = true;
            }
        }
        return item;
    }

    /// The item may take one part in `share` of what is left.
    void add(const char *section, const QJsonObject &whole, qsizetype share)
    {
        const QJsonObject item = m_left > 0 ? fitted(whole, std::max<qsizetype>(m_left / share, 300)) : whole;
        const qsizetype size = compactJson(item).size() + 1;
        if (size > m_left) {
            m_cut = true;
            return;
        }
        m_left -= size;
        m_json[section] =
            m_json.contains(section) ? QJsonValue(m_json[section].toArray() << item) : QJsonValue(item);
    }

    const SharedReader &m_view;
    const Board &m_board;
    const Node &m_issue;
    qsizetype m_left;
    bool m_cut = false;
    QJsonObject m_json;
};

Reply briefIssue(Session &session, const Args &args)
{
    constexpr std::int64_t SmallestBudget = 1500;
    const SharedReader view(session);
    DD_TRY(const Node *issue, findIssue(view.board(), args.text("ref")));
    const auto budget = args.number("budget", 6000);
    if (budget < SmallestBudget)
        return fail(ErrorCode::Usage, Msg::tr("The budget is at least %1 bytes.").arg(SmallestBudget));
    return Brief(view, *issue, budget).build();
}

} // namespace

Operations memoryOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"remember",
         "Keep a note on the Memory board",
         Access::Everyone,
         {{"title", Word, Required, "The fact, in one line"},
          {"body", Text, Option, "The details"},
          {"link", Issues, Option, "An issue that it is about"},
          {"supersedes", Issue, Option, "An older note that it replaces"},
          {"tag", Words, Option, "A tag"}},
         rememberNote},
        {"recall",
         "Search notes, issues and comments, best match first",
         Access::Everyone,
         {{"query", Word, Required, "Words in any script"},
          {"notes", Flag, Option, "Only notes"},
          {"all", Flag, Option, "Include what has been superseded"},
          LimitParam,
          OffsetParam},
         recallNotes},
        {"brief",
         "What to know before working on an issue: its conventions, blockers, parent, related notes and "
         "latest reports",
         Access::Everyone,
         {IssueParam, {"budget", Number, Option, "At most so many bytes of JSON (default: 6000)"}},
         briefIssue},
    };
}

} // namespace dd
