#include "service/write/taking.h"

#include "base/invisible.h"
#include "base/text.h"
#include "board/criteria.h"
#include "board/queries.h"
#include "board/tree.h"
#include "reading/changes.h"
#include "reading/page.h"
#include "trust/pieces.h"

namespace dd {

namespace {

class TakingBounds
{
public:
    TakingBounds(Session &session, std::span<const Digest> wanted)
        : m_projection(session.projection()), m_clearance(m_projection.clearance()),
          m_decider(session.identity().key), m_wanted(wanted.begin(), wanted.end())
    {
        for (const Digest &line : wanted) {
            const Event *event = m_projection.log().find(line);
            if (!event || !event->readable() || !event->spec().creates)
                continue;
            const Event *holder =
                creationOf(m_projection.proposed().board(), event->spec().subject, event->subject);
            if (holder && holder->digest() == line && event->spec().subject < EntityKind::Comment)
                watch(event->subject, *event);
        }
    }

    void findWhatRestsOnThem(Taking &taking)
    {
        if (m_watched.empty())
            return;
        for (const Event *event : m_projection.proposed().order().sequence()) {
            const bool names = m_watched.contains(event->subject) || m_watched.contains(event->other);
            if (!names || event->action == Action::Rebalance || m_wanted.contains(event->digest()) ||
                !m_projection.proposed().hasApplied(*event))
                continue;
            // A contributor that was there before is only renamed by what is taken.
            if (event->action == Action::CreateContributor)
                m_watched.erase(event->subject);
            else
                taking.alsoGone.push_back(event);
        }
        for (const Event *event : taking.alsoGone) {
            for (const std::string_view id : {event->subject, event->other})
                keepFor(event->digest(), id, taking.kept);
        }
        for (const IssueRecord &record : m_projection.sharedRecords().latest()) {
            for (const std::string_view id :
                 {std::string_view(record.issue), std::string_view(record.other)}) {
                if (!record.value.empty() && !m_wanted.contains(record.record->digest()))
                    keepFor(record.record->digest(), id, taking.kept);
            }
        }
        const auto stays = [&](std::string_view id) {
            return std::ranges::all_of(valueOr(m_watched, id), [&](const Event *creation) {
                return contains(taking.kept, creation);
            });
        };
        std::erase_if(taking.alsoGone,
                      [&](const Event *event) { return stays(event->subject) && stays(event->other); });
    }

private:
    /// Whatever is inside a board or a lane rests on its creation too.
    void watch(std::string_view id, const Event &creation)
    {
        if (creation.action != Action::AddIssue)
            m_projection.want(Wants::WholeLog);
        const Board &board = m_projection.proposed().board();
        for (std::vector<std::string_view> ids{id}; !ids.empty();) {
            const Node *node = creation.spec().subject == EntityKind::Node ? board.node(ids.back()) : nullptr;
            m_watched[ids.back()].push_back(&creation);
            ids.pop_back();
            for (const Node *child : node ? childrenOf(board, *node) : Nodes()) {
                // What was moved there by a line that is taken too only goes back.
                if (child->created->other == node->id || !m_wanted.contains(child->entered->digest()))
                    ids.push_back(child->id);
            }
        }
    }

    bool isOthersWork(const Digest &line, const Event &creation) const
    {
        const LineTrust work = m_clearance.lineTrustOf(line);
        const LineTrust base = m_clearance.lineTrustOf(creation.digest());
        if (work.trust < Trust::Cleared)
            return work.author && work.author != base.author;
        return creation.action != Action::AddIssue || base.trust >= Trust::Cleared || !work.author ||
               work.author->key != m_decider;
    }

    void keepFor(const Digest &line, std::string_view id, Events &kept) const
    {
        Events work = valueOr(m_watched, id);
        std::erase_if(work, [&](const Event *creation) { return !isOthersWork(line, *creation); });
        // What stays needs the lane and the board that it was created in.
        while (!work.empty()) {
            const Event *creation = work.back();
            work.pop_back();
            if (contains(kept, creation))
                continue;
            kept.push_back(creation);
            std::ranges::copy(valueOr(m_watched, creation->other), std::back_inserter(work));
        }
    }

    const Projection &m_projection;
    const Clearance &m_clearance;
    PublicKey m_decider;
    HashSet<Digest> m_wanted;
    /// The creations among those, by the id of each thing that would go with them.
    HashMap<std::string_view, Events> m_watched;
};

constexpr std::size_t MostExamples = 50;

std::vector<Taken::Example> examplesOf(const Projection &projection, std::span<const Event *const> events)
{
    std::vector<Taken::Example> examples;
    for (const Event *event : events.last(std::min(events.size(), MostExamples))) {
        const Change change = describeWithSubject(*event, projection.proposed().board());
        examples.push_back({qs(toHex(event->digest())), change.what, shortened(change.text.simplified(), 120),
                            qs(event->node().empty() ? "" : refOf(event->node()))});
    }
    return examples;
}

/// A record that is no IssueRecord, in a person's words where there are any.
Change describeRecord(const Record &record, const Node *issue)
{
    const auto piece = issue && record.kind == RecordKind::Result ? Piece::read(record) : std::nullopt;
    if (piece)
        return describeResult(piece->progress, criteriaIn(issue->description).size());
    if (issue && record.kind == RecordKind::Claim)
        return {record.body().text("state") == "released" ? Msg::tr("Gave up the order")
                                                          : Msg::tr("Took the order"),
                qs(issue->title)};
    return {Msg::tr("Record"), qs(record.isSigned() ? nameOf(record.kind) : record.line.text)};
}

/// Adds the records and corrupt lines among `lines`. `others` are those of them that are no events.
void addOtherExamples(const Projection &projection, std::span<const Digest> lines,
                      const HashSet<Digest> &others, std::vector<Taken::Example> &examples)
{
    const auto add = [&](const Digest &line, const Change &change, std::string_view issue) {
        if (examples.size() < MostExamples)
            examples.push_back({qs(toHex(line)), change.what, revealed(shortened(change.text, 120)),
                                qs(issue.empty() ? "" : refOf(issue))});
    };
    const Board &board = projection.proposed().board();
    for (const Digest &line : lines) {
        const Record *record = projection.ledger().find(line);
        const auto change = record ? IssueRecord::read(*record) : std::nullopt;
        if (change) {
            add(line, describeIssueRecord(*change, board), change->issue);
        } else if (record) {
            const Node *issue = record->isSigned() ? board.node(record->body().text("issue")) : nullptr;
            add(line, describeRecord(*record, issue), issue ? std::string_view(issue->id) : "");
        }
    }
    for (const Record *record : projection.ledger().faulty()) {
        if (others.contains(record->digest()) && !projection.ledger().find(record->digest()))
            add(record->digest(), {Msg::tr("Corrupt line"), qs(record->line.text)}, {});
    }
    for (const Event *event : projection.log().corrupt()) {
        if (others.contains(event->digest()))
            add(event->digest(), {Msg::tr("Corrupt line"), qs(event->line.text)}, {});
    }
}

} // namespace

Taking Taking::of(Session &session, std::vector<Digest> wanted)
{
    Taking taking;
    TakingBounds(session, wanted).findWhatRestsOnThem(taking);
    HashSet<Digest> kept;
    for (const Event *creation : taking.kept)
        kept.insert(creation->digest());
    std::erase_if(wanted, [&](const Digest &line) { return kept.contains(line); });
    taking.lines = std::move(wanted);
    return taking;
}

Taken Taking::shown(const Projection &projection) const
{
    Events events;
    HashSet<Digest> others;
    for (const Digest &line : lines) {
        if (const Event *event = projection.log().find(line))
            events.push_back(event);
        else
            others.insert(line);
    }
    Taken taken{std::ssize(lines), examplesOf(projection, events), examplesOf(projection, kept),
                examplesOf(projection, alsoGone)};
    addOtherExamples(projection, lines, others, taken.examples);
    for (auto *examples : {&taken.examples, &taken.kept, &taken.alsoGone}) {
        for (Taken::Example &example : *examples) {
            if (const auto issue = findIssue(projection.proposed().board(), example.issue.toStdString()))
                example.title = shortened(qs((*issue)->title), 120);
        }
    }
    QStringList names;
    for (const Taken::Example &example : Page{.limit = 3}.of(taken.kept))
        names << QStringLiteral("%1 “%2”").arg(example.what, revealed(shortened(example.text, 40)));
    if (const auto more = std::ssize(kept) - names.size(); more > 0)
        names << Msg::tr("and %n more", nullptr, static_cast<int>(more));
    if (!kept.empty())
        taken.warning = Msg::tr("Other work rests on some of it, so this stays: %1.").arg(names.join("; "));
    if (!alsoGone.empty())
        taken.warning += (kept.empty() ? "" : " ") + Msg::tr("%n other change(s) to it go out of sight too.",
                                                             nullptr, static_cast<int>(alsoGone.size()));
    return taken;
}

void excludeLines(Transaction &transaction, const Projection &projection, const Taking &taking,
                  JsonWriter fields)
{
    const HashSet<Digest> taken(taking.lines.begin(), taking.lines.end());
    std::optional<Planner> planner;
    for (const Event *creation : taking.kept) {
        const Node *issue = creation->action == Action::AddIssue
                                ? projection.proposed().board().node(creation->subject)
                                : nullptr;
        const Node *theirs = issue ? projection.cleared().board().node(issue->id) : nullptr;
        const Node *known = theirs ? theirs : issue;
        if (!known ||
            (known->titled->digest() != creation->digest() && !taken.contains(known->titled->digest())))
            continue;
        if (!planner)
            planner.emplace(transaction.planner());
        planner->add(
            Action::EditTitle,
            JsonWriter().text("id", issue->id).text("name", Msg::tr("(title withdrawn)").toStdString()));
    }
    if (planner)
        fields.digests("retitled", transaction.seal());
    transaction.recordLines(RecordKind::Exclude, taking.lines, {}, fields);
}

} // namespace dd
