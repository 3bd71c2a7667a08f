#include "reading/brief.h"

#include "base/text.h"
#include "board/memory.h"
#include "reading/issues.h"
#include "reading/readiness.h"
#include "reading/terms.h"

namespace dd {

namespace {

/// Fills a brief in order of importance, cutting texts and leaving parts out to stay within a budget.
class BriefWriter
{
public:
    /// `issue` is on the board of `reader`, which may be the terms of `everything`.
    BriefWriter(const Reader &everything, const Reader &reader, const Node &issue,
                const BriefRequest &request)
        : m_everything(everything), m_reader(reader), m_board(reader.board()), m_issue(issue),
          m_sizeOf(request.sizeOf), m_left(request.budget - Frame), m_onlyApproved(request.onlyApproved),
          m_withoutIssue(request.withoutIssue)
    {
    }

    Brief write()
    {
        const Node &lane = parentOf(m_board, m_issue);
        Quote issue = quoteFrom(m_reader, m_issue, m_issue.described ? *m_issue.described : *m_issue.created,
                                qs(m_issue.description));
        issue.lane = qs(lane.title);
        m_brief.issue = m_withoutIssue ? Quote() : fitted(issue, m_left / 2);
        m_left -= m_sizeOf(m_brief.issue);
        m_brief.holding = m_reader.holdingOf(m_issue);

        for (const Node *owner : {&lane, &parentOf(m_board, lane)}) {
            if (!owner->description.empty())
                add(m_brief.conventions, quoteOf(m_reader, *owner->described, qs(owner->description)), 4);
        }
        if (const Label *goal = goalOf(m_board, m_issue);
            goal && goal->described && !goal->description.empty()) {
            Quote conventions = quoteOf(m_reader, *goal->described, qs(goal->description));
            conventions.title = qs(goal->name);
            add(m_brief.conventions, conventions, 4);
        }
        addBlockers();
        addParent();

        // The latest report comes before the notes, and older ones take what is left.
        const std::vector<Comment> comments = allComments();
        auto comment = comments.rbegin();
        if (comment != comments.rend())
            addReport(*comment++);
        for (const Node *note : relatedNotes())
            add(m_brief.notes, wholeOf(m_everything, *note), 4);
        for (; comment != comments.rend(); ++comment)
            addReport(*comment);
        return std::move(m_brief);
    }

private:
    /// The bytes that go to keys, the holder and the notice of a cut.
    static constexpr qsizetype Frame = 480;

    void addBlockers()
    {
        for (const Node *blocker : openBlockersOf(m_reader, m_issue))
            add(m_brief.blockers, quoteFrom(m_reader, *blocker, *blocker->titled, {}), 1);
        for (const LinkEnd *blocker : foreignBlockersOf(m_reader, m_issue))
            add(m_brief.blockers,
                {.ref = blocker->ref(), .title = blocker->issue ? qs(blocker->issue->title) : QString()}, 1);
    }

    bool isFromParent(const Link &link) const { return link.kind == "parent-of" && link.to == m_issue.id; }

    void addParent()
    {
        for (const Link *link : m_reader.linksOf(m_issue)) {
            if (isFromParent(*link) && !m_brief.parent)
                m_brief.parent = admitted(wholeOf(m_reader, *m_board.node(link->from)), 4);
        }
    }

    void addReport(const Comment &comment)
    {
        add(m_brief.reports,
            {.text = comment.body, .author = comment.author, .time = comment.time, .trust = comment.trust},
            2);
    }

    /// Oldest first. Nobody can take a cleared comment out of an order's brief.
    std::vector<Comment> allComments() const
    {
        std::vector<Comment> comments = commentsOf(m_reader, m_issue);
        const Node *same = &m_everything == &m_reader ? nullptr : m_everything.board().node(m_issue.id);
        for (Comment &comment : same ? commentsOf(m_everything, *same) : std::vector<Comment>()) {
            if (comment.trust < Trust::Cleared &&
                (!m_onlyApproved || (comment.trust == Trust::Agent && comment.author == m_everything.self())))
                comments.insert(
                    std::ranges::find_if(comments,
                                         [&](const Comment &other) { return other.time > comment.time; }),
                    std::move(comment));
        }
        return comments;
    }

    /// Those that are linked to the issue, and then those that its title finds.
    Nodes relatedNotes() const
    {
        const Board &board = m_everything.board();
        Nodes notes;
        for (const Link *link : m_everything.linksOf(m_issue)) {
            const Node &other = *board.node(link->from == m_issue.id ? link->to : link->from);
            const bool isTheParent =
                isFromParent(*link) && (!m_brief.parent || m_brief.parent->ref == qs(refOf(other.id)));
            if (!isTheParent && isNote(board, other) && !isSuperseded(m_everything, other) &&
                !isClosed(board, other))
                notes.push_back(&other);
        }
        if (hasMemory(board)) {
            for (const SearchHit &hit : recallHits(
                     m_everything, {.query = std::string(m_issue.title), .onlyNotes = true, .page = {3}})) {
                if (hit.issue->id != m_issue.id && !contains(notes, hit.issue))
                    notes.push_back(hit.issue);
            }
        }
        // An order that someone has moved among the notes would bring their proposals along.
        std::erase_if(notes,
                      [this](const Node *note) { return !proposalsOn(m_everything, *note).isEmpty(); });
        return notes;
    }

    static Quote wholeOf(const Reader &reader, const Node &node)
    {
        return quoteFrom(reader, node, node.described ? *node.described : *node.titled, qs(node.description));
    }

    Quote fitted(Quote quote, qsizetype bytes)
    {
        constexpr qsizetype Shortest = 40;
        for (std::optional<QString> *text : {&quote.text, &quote.title}) {
            while (*text && (*text)->size() > Shortest && m_sizeOf(quote) > bytes) {
                *text = shortened(**text, std::min((*text)->size() * 3 / 4, bytes));
                m_brief.cut = true;
            }
        }
        return quote;
    }

    /// The quote may take one part in `share` of what is left. Nothing if it does not fit at all.
    std::optional<Quote> admitted(const Quote &whole, qsizetype share)
    {
        Quote quote = m_left > 0 ? fitted(whole, std::max<qsizetype>(m_left / share, 300)) : whole;
        const qsizetype size = m_sizeOf(quote) + 1;
        if (size > m_left) {
            m_brief.cut = true;
            return std::nullopt;
        }
        m_left -= size;
        return quote;
    }

    void add(std::vector<Quote> &section, const Quote &whole, qsizetype share)
    {
        if (auto quote = admitted(whole, share))
            section.push_back(std::move(*quote));
    }

    const Reader &m_everything, &m_reader;
    const Board &m_board;
    const Node &m_issue;
    qsizetype (*m_sizeOf)(const Quote &);
    qsizetype m_left;
    bool m_onlyApproved, m_withoutIssue;
    Brief m_brief;
};

} // namespace

Result<Brief> briefOn(const Reader &reader, const BriefRequest &request)
{
    constexpr qsizetype SmallestBudget = 1500;
    const Node *order = findIssue(reader.terms().board(), request.ref).value_or(nullptr);
    order = order && reader.isOrder(*order) ? order : nullptr;
    DD_TRY(const Node *issue, order ? order : findIssue(reader.board(), request.ref));
    if (request.budget < SmallestBudget)
        return fail(ErrorCode::Usage, Msg::tr("The budget is at least %1 bytes.").arg(SmallestBudget));
    Brief brief = BriefWriter(reader, order ? reader.terms() : reader, *issue, request).write();
    if (const Node *here = reader.board().node(issue->id))
        brief.proposed = proposalsOn(reader, *here);
    return brief;
}

} // namespace dd
