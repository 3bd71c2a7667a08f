#pragma once

#include "service/session/session.h"
#include "trust/issuerecords.h"

namespace dd {

class CrossLinks;
struct LinkIndex;

struct Provenance {
    Trust trust = Trust::Unverified;
    QString author;
    /// Null unless a seal proves the author.
    const Member *member = nullptr;
    std::int64_t time = 0;
};

/// The board that an identity may see, and who said what on it. Everything that a gatekeeper is told comes
/// through a gated SharedReader, which touches cleared material only. Valid until the session refreshes.
class SharedReader
{
public:
    /// The cleared board for a gatekeeper, and the shared one for anyone else.
    explicit SharedReader(Session &session);
    /// The same reader's view of another board: a past one, or one with drafts applied.
    SharedReader(Session &session, const Board &board, std::optional<std::int64_t> moment = {})
        : m_session(session), m_board(board), m_moment(moment)
    {
    }

    const Board &board() const { return m_board; }
    /// Set for a view of the past, which knows of no claims, relays or other projects.
    const std::optional<std::int64_t> &moment() const { return m_moment; }
    bool isGated() const { return m_session.isGated(); }
    Session &session() const { return m_session; }

    Provenance provenanceOf(const Event &event) const;
    Trust trustOf(const Event &event) const;
    /// The weakest trust in an issue's creation, title and description.
    Trust trustOf(const Node &issue) const;
    /// A gatekeeper gets refs in place of ids, most of which it could not have been shown.
    QString idOf(std::string_view id) const;
    /// The name that an actor has on this board.
    QString nameOfActor(std::string_view actor, std::string_view fallback = {}) const;
    /// The links to and from an issue whose other end is a visible issue.
    std::vector<const Link *> linksOf(const Node &issue) const;
    /// Worked out when first asked for.
    const CrossLinks &crossLinks() const;

private:
    Session &m_session;
    const Board &m_board;
    std::optional<std::int64_t> m_moment;
    mutable std::shared_ptr<const LinkIndex> m_pastLinks;
    mutable std::shared_ptr<const CrossLinks> m_crossLinks;
};

/// The last word on every link that the session's identity may see, removals included.
const std::vector<Link> &linksWithRemovals(Session &session);

} // namespace dd
