#include "service/view/sharedreader.h"

#include "base/text.h"
#include "service/repos/crosslinks.h"
#include "trust/relays.h"

namespace dd {

struct LinkIndex {
    std::vector<Link> links;
    HashMap<std::string_view, std::vector<const Link *>> byIssue;
    std::uint64_t journalSize = 0;
    std::uint64_t generation = 0;
    std::size_t records = 0;

    void fill()
    {
        for (const Link &link : links) {
            if (!link.removed && !link.isForeign()) {
                byIssue[link.from].push_back(&link);
                byIssue[link.to].push_back(&link);
            }
        }
    }

    static const LinkIndex &of(Session &session)
    {
        auto &index = session.memo<LinkIndex>();
        const Projection &projection = session.projection();
        const std::uint64_t generation = projection.clearance().generation();
        if (std::exchange(index.journalSize, session.store().journal().size()) ==
                session.store().journal().size() &&
            index.generation == generation)
            return index;
        const auto isComplete = [](const Record *record) { return record->state == Record::Complete; };
        const std::size_t records = session.isGated()
                                        ? projection.cleared().issueRecords().size()
                                        : static_cast<std::size_t>(std::ranges::count_if(
                                              projection.ledger().ofKind(RecordKind::Link), isComplete));
        if (index.generation == generation && index.records == records)
            return index;
        index = {linksAmong(session.isGated() ? latestIssueRecords(projection.cleared().issueRecords())
                                              : sharedIssueRecords(projection)),
                 {},
                 index.journalSize,
                 generation,
                 records};
        index.fill();
        return index;
    }
};

SharedReader::SharedReader(Session &session)
    : SharedReader(session, session.isGated() ? session.projection().cleared().board()
                                              : session.projection().shared().board())
{
}

Trust SharedReader::trustOf(const Event &event) const
{
    const Projection &projection = m_session.projection();
    if (!isGated())
        return projection.clearance().lineTrustOf(event.digest()).trust;
    // Only the gatekeeper's own drafts are on its board without having been cleared.
    return std::max(projection.cleared().lineTrustOf(event.digest()).trust, Trust::Agent);
}

Provenance SharedReader::provenanceOf(const Event &event) const
{
    const Projection &projection = m_session.projection();
    if (isGated() && !projection.cleared().hasApplied(event.digest()))
        return {Trust::Agent, qs(m_session.identity().actor.name), nullptr, m_session.now()};

    const LineTrust lineTrust = projection.clearance().lineTrustOf(event.digest());
    Provenance provenance{lineTrust.trust,
                          {},
                          lineTrust.author,
                          isGated() ? projection.cleared().timeOf(event.digest())
                                    : timeOfId(event.id).value_or(0)};
    if (lineTrust.author) {
        provenance.author = qs(lineTrust.author->name);
    } else if (isGated()) {
        const Label *contributor = m_board.contributors.find(lineTrust.baselineActor);
        provenance.author = contributor ? qs(contributor->name) : QStringLiteral("unknown");
    } else {
        const Source &source = *event.line.source;
        const bool namesAuthor = !event.spec().ranked && !event.rankOrAuthor.empty();
        const std::string_view actor = namesAuthor ? event.rankOrAuthor : std::string_view(source.actor);
        provenance.author =
            nameOfActor(actor, actor == source.actor ? std::string_view(source.legacyName) : "");
        // An approval vouches for the words, not for the name that was put to them.
        if (lineTrust.trust == Trust::Cleared && lineTrust.baselineActor.empty())
            provenance.author = Msg::tr("%1 (unproven)").arg(provenance.author);
    }
    return provenance;
}

Trust SharedReader::trustOf(const Node &issue) const
{
    Trust weakest = trustOf(*issue.created);
    if (issue.titled != issue.created)
        weakest = std::min(weakest, trustOf(*issue.titled));
    return issue.description.empty() ? weakest : std::min(weakest, trustOf(*issue.described));
}

QString SharedReader::idOf(std::string_view id) const
{
    return isGated() ? qs(refOf(id)) : qs(id);
}

QString SharedReader::nameOfActor(std::string_view actor, std::string_view fallback) const
{
    const Label *contributor = m_board.contributors.find(actor);
    return qs(contributor ? contributor->name : fallback.empty() ? actor : fallback);
}

std::vector<const Link *> SharedReader::linksOf(const Node &issue) const
{
    if (m_moment && !m_pastLinks) {
        const auto past = std::make_shared<LinkIndex>(
            LinkIndex{linksAmong(sharedIssueRecords(m_session.projection(), m_moment))});
        past->fill();
        m_pastLinks = past;
    }
    std::vector<const Link *> links =
        valueOr((m_moment ? *m_pastLinks : LinkIndex::of(m_session)).byIssue, issue.id);
    std::erase_if(links, [&](const Link *link) {
        const Node *other = m_board.node(link->from == issue.id ? link->to : link->from);
        return !other || other->kind != NodeKind::Issue || !isVisible(m_board, *other);
    });
    return links;
}

const CrossLinks &SharedReader::crossLinks() const
{
    if (!m_crossLinks)
        m_crossLinks =
            m_moment ? std::make_shared<CrossLinks>() : std::make_shared<CrossLinks>(m_session, m_board);
    return *m_crossLinks;
}

const std::vector<Link> &linksWithRemovals(Session &session)
{
    return LinkIndex::of(session).links;
}

} // namespace dd
