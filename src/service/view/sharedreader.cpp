#include "service/view/sharedreader.h"

#include "base/text.h"
#include "board/memory.h"
#include "board/queries.h"
#include "board/tree.h"
#include "index/issueindex.h"
#include "reading/terms.h"
#include "service/claims/claimbook.h"
#include "service/claims/results.h"
#include "service/repos/crosslinks.h"
#include "service/view/origins.h"
#include "trust/lineweigher.h"
#include "trust/proposals.h"
#include "trust/scanner.h"

namespace dd {

Trust SharedReader::trustOf(const Event &event) const
{
    return m_session.projection().clearance().lineTrustOf(event.digest()).trust;
}

Provenance SharedReader::provenanceOf(const Event &event) const
{
    const LineTrust line = m_session.projection().clearance().lineTrustOf(event.digest());
    const std::int64_t time = timeOfId(event.id).value_or(0);
    if (line.author)
        return {line.trust, qs(line.author->name), true, time};

    const Source &source = *event.line.source;
    const Projection &projection = m_session.projection();
    // An import edits a comment when its author has done so in the other tracker.
    const Remark *edited =
        event.action == Action::EditComment && projection.imports().reviewOf(event.digest())
            ? m_board.comments.find(event.subject)
            : nullptr;
    const Event &named = edited ? *edited->created : event;
    const bool namesAuthor = !named.spec().ranked && !named.rankOrAuthor.empty();
    const std::string_view actor = namesAuthor ? named.rankOrAuthor : std::string_view(source.actor);
    const Label *contributor = m_board.contributors.find(actor);
    const bool hasLegacyName = actor == source.actor && !source.legacyName.empty();
    const QString name = qs(contributor     ? contributor->name
                            : hasLegacyName ? std::string_view(source.legacyName)
                                            : actor);
    // An approval vouches for the words, not for the name that was put to them.
    const auto isTaken = [&](const Member *member) { return looksAlike(name, qs(member->name)); };
    // The names in a person's import are the other tracker's, and mislead only if a member has one too.
    const bool isApproved = line.trust == Trust::Cleared && line.baselineActor.empty() &&
                            (!projection.imports().reviewOf(event.digest()) ||
                             std::ranges::any_of(projection.roster().members(), isTaken));
    return {line.trust, isApproved ? Msg::tr("%1 (unproven)").arg(name) : name, false, time,
            line.trust < Trust::Cleared && projection.imports().reviewOf(event.digest())};
}

std::int64_t SharedReader::timeOfCreation(const Event &creation) const
{
    return timeOfId(isImported(creation) ? creation.subject : creation.id).value_or(0);
}

std::int64_t SharedReader::timeOfEntry(const Node &issue) const
{
    const std::int64_t imported = importedTimeOfEntry(*this, issue).value_or(0);
    return imported != 0 ? imported : Reader::timeOfEntry(issue);
}

QStringList SharedReader::oldKeysOf(const Node &issue) const
{
    const ImportOrigin *origin = originOf(*this, issue);
    return origin && !origin->key.isEmpty() ? QStringList{origin->key} + origin->formerKeys : QStringList();
}

bool SharedReader::awaitsAdoption(const Node &issue) const
{
    const ImportBook &imports = m_session.projection().imports();
    return isImported(*issue.created) && trustOfIssue(issue) < Trust::Cleared &&
           std::ranges::all_of(
               std::array{issue.created, issue.titled, issue.described},
               [&](const Event *line) {
                   return !line || imports.reviewOf(line->digest()) || trustOf(*line) >= Trust::Cleared;
               });
}

bool SharedReader::waitsWithFinishedImport(const Link &link) const
{
    const Projection &projection = m_session.projection();
    const IssueRecord *record =
        projection.imports().hasReviews() ? records().find(IssueRecord::of(link).key()) : nullptr;
    return record && dd::waitsWithFinishedImport(projection, *record);
}

QString SharedReader::idOf(std::string_view id) const
{
    return qs(id);
}

QString SharedReader::commentIdOf(const Node & /*issue*/, std::string_view comment) const
{
    return qs(comment);
}

QString SharedReader::self() const
{
    return qs(m_session.identity().actor.name);
}

const RecordBook &SharedReader::records() const
{
    return m_pastRecords ? *m_pastRecords : m_session.projection().sharedRecords();
}

const SearchIndex &SharedReader::searchIndex(SearchIndex::Scope scope) const
{
    SearchIndex &index = m_session.memo<std::map<SearchIndex::Scope, SearchIndex>>()[scope];
    index.update(m_board, scope, m_session.projection().version());
    return index;
}

Holding SharedReader::holdingOf(const Node &issue) const
{
    if (m_moment)
        return {};
    const ClaimBook &book = ClaimBook::of(m_session);
    return holdingBy(book, book.holderOf(issue.id));
}

const OrderReader *SharedReader::orders() const
{
    if (!isThePresentBoard() || !m_session.projection().clearance().isProtected())
        return nullptr;
    if (!m_orders.reader)
        m_orders.reader.emplace(*this);
    return &*m_orders.reader;
}

const Reader &SharedReader::terms() const
{
    if (const Reader *cleared = orders())
        return *cleared;
    return *this;
}

bool SharedReader::isOrder(const Node &issue) const
{
    return orders() ? orders()->isOrder(issue) : isThePresentBoard() && !isNote(m_board, issue);
}

bool SharedReader::isByClaim(const Node &issue, const Label &assignee) const
{
    const Node *order = orders() ? orderOf(*this, issue) : nullptr;
    if (order && std::ranges::count(labelsOn(terms().board(), *order, EntityKind::Contributor), assignee.id,
                                    &Label::id) > 0)
        return terms().isByClaim(*order, assignee);
    const ClaimBook &book = ClaimBook::of(m_session);
    const Claim *claim = book.leaseOn(issue.id) ? book.leaseOn(issue.id) : book.latestConfirmed(issue.id);
    return claim && claim->holder.id == assignee.id &&
           (order ? mayTake(terms(), *order, claim->holder) : !claim->keepsAssignee);
}

std::optional<Progress> SharedReader::progressOf(const Node &issue) const
{
    const Ledger &ledger = m_session.projection().ledger();
    if (ledger.ofKind(RecordKind::Claim).empty() || !isThePresentBoard())
        return std::nullopt;
    if (!orders()) {
        const Piece *result = standingResultOn(m_session, issue.id);
        return result ? std::optional(result->progress) : std::nullopt;
    }
    const Node *order = orderOf(*this, issue);
    return order ? terms().progressOf(*order) : std::nullopt;
}

const CrossLinks &SharedReader::crossLinks() const
{
    if (m_moment)
        return Reader::crossLinks();
    if (!m_crossLinks)
        m_crossLinks = findCrossLinks(m_session, m_board);
    return *m_crossLinks;
}

LaneStart SharedReader::startOf(const Node &lane, std::size_t count) const
{
    if (!m_session.index() || !isThePresentBoard())
        return Reader::startOf(lane, count);
    wantFirstChildren(m_board, lane.id, count);
    LaneStart start{childrenAtHand(m_board, lane, NodeKind::Issue)};
    start.total = start.issues.size() + m_session.index()->issuesLeftOut(lane.id);
    return start;
}

bool SharedReader::isOwn(const Event &event) const
{
    return event.line.source->actor == m_session.identity().actor.id;
}

void SharedReader::markOwn(std::vector<Comment> &comments) const
{
    for (Comment &comment : comments) {
        const Remark *remark = m_board.comments.find(comment.id.toStdString());
        comment.mine = remark && isOwn(*remark->created);
    }
}

} // namespace dd
