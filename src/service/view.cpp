#include "service/view.h"

#include "base/text.h"
#include "trust/relays.h"

namespace dd {

View::View(Session &session)
    : View(session,
           session.isGated() ? session.projection().cleared().board() : session.projection().shared().board())
{
}

Trust View::trustOf(const Event &event) const
{
    const Projection &projection = m_session.projection();
    if (!isGated())
        return projection.clearance().standingOf(event.digest()).trust;
    // Only the gatekeeper's own drafts are on its board without having been cleared.
    return std::max(projection.cleared().standingOf(event.digest()).trust, Trust::Agent);
}

Provenance View::provenanceOf(const Event &event) const
{
    const Projection &projection = m_session.projection();
    if (isGated() && !projection.cleared().hasApplied(event.digest()))
        return {Trust::Agent, qs(m_session.identity().actor.name), nullptr, m_session.now()};

    const Standing standing = projection.clearance().standingOf(event.digest());
    Provenance provenance{standing.trust,
                          {},
                          standing.author,
                          isGated() ? projection.cleared().timeOf(event.digest())
                                    : timeOfId(event.id).value_or(0)};
    if (standing.author) {
        provenance.author = qs(standing.author->name);
    } else if (isGated()) {
        const Label *contributor = m_board.contributors.find(standing.baselineActor);
        provenance.author = contributor ? qs(contributor->name) : QStringLiteral("unknown");
    } else {
        const Source &source = *event.line.source;
        const bool namesAuthor = !event.spec().ranked && !event.rankOrAuthor.empty();
        const std::string_view actor = namesAuthor ? event.rankOrAuthor : std::string_view(source.actor);
        provenance.author =
            nameOfActor(actor, actor == source.actor ? std::string_view(source.legacyName) : "");
        // An approval vouches for the words, not for the name that was put to them.
        if (standing.trust == Trust::Cleared && standing.baselineActor.empty())
            provenance.author = Msg::tr("%1 (unproven)").arg(provenance.author);
    }
    return provenance;
}

Trust View::trustOf(const Node &issue) const
{
    Trust weakest = trustOf(*issue.created);
    if (issue.titled != issue.created)
        weakest = std::min(weakest, trustOf(*issue.titled));
    return issue.description.empty() ? weakest : std::min(weakest, trustOf(*issue.described));
}

QString View::idOf(std::string_view id) const
{
    return isGated() ? qs(refOf(id)) : qs(id);
}

QString View::nameOfActor(std::string_view actor, std::string_view fallback) const
{
    const Label *contributor = m_board.contributors.find(actor);
    return qs(contributor ? contributor->name : fallback.empty() ? actor : fallback);
}

const std::vector<Link> &View::links() const
{
    if (!m_links) {
        const Projection &projection = m_session.projection();
        m_links = isGated() ? latestLinks(projection.cleared().links()) : sharedLinks(projection);
        const auto isIssue = [this](const std::string &id) {
            const Node *node = m_board.node(id);
            return node && node->kind == NodeKind::Issue && isVisible(m_board, *node);
        };
        std::erase_if(*m_links, [&](const Link &link) {
            return link.removed || !isIssue(link.from) || !isIssue(link.to);
        });
    }
    return *m_links;
}

} // namespace dd
