#pragma once

#include "reading/issues.h"
#include "service/session/session.h"
#include "service/view/orderreader.h"

namespace dd {

/// The Reader for everyone but a gatekeeper. It reads the shared board, on which everything that anyone has
/// written shows, with claims and linked projects.
class SharedReader : public Reader
{
public:
    explicit SharedReader(Session &session) : SharedReader(session, session.projection().shared().board()) {}
    /// For a linked project's board.
    SharedReader(Session &session, const Board &board) : m_session(session), m_board(board) {}
    /// For a past board.
    SharedReader(Session &session, const Board &board, const RecordBook &records, std::int64_t moment)
        : m_session(session), m_board(board), m_pastRecords(&records), m_moment(moment)
    {
    }

    Session &session() const { return m_session; }
    /// Set for a view of the past, which knows of no claims, relays or other projects.
    const std::optional<std::int64_t> &moment() const { return m_moment; }

    const Board &board() const override { return m_board; }
    Provenance provenanceOf(const Event &event) const override;
    Trust trustOf(const Event &event) const override;
    /// An import puts that time in the id of what it creates, since the times of events only grow.
    std::int64_t timeOfCreation(const Event &creation) const override;
    std::int64_t timeOfEntry(const Node &issue) const override;
    QStringList oldKeysOf(const Node &issue) const override;
    bool awaitsAdoption(const Node &issue) const override;
    bool waitsWithFinishedImport(const Link &link) const override;
    QString idOf(std::string_view id) const override;
    QString commentIdOf(const Node &issue, std::string_view comment) const override;
    const LinkIndex &links() const override { return records().links(); }
    const FieldIndex &fields() const override { return records().fields(); }
    QString self() const override;
    std::int64_t now() const override { return m_moment.value_or(m_session.now()); }
    const SearchIndex &searchIndex(SearchIndex::Scope scope) const override;
    Holding holdingOf(const Node &issue) const override;
    const CrossLinks &crossLinks() const override;
    LaneStart startOf(const Node &lane, std::size_t count) const override;
    /// A past board and a linked project's have no orders.
    const Reader &terms() const override;
    bool isOrder(const Node &issue) const override;
    bool isByClaim(const Node &issue, const Label &assignee) const override;
    std::optional<Progress> progressOf(const Node &issue) const override;

    /// What `terms` gives, or null where that is this reader.
    const OrderReader *orders() const;

    /// Whether a line is in the log of the session's own identity.
    bool isOwn(const Event &event) const;
    /// Sets `mine` on those that are.
    void markOwn(std::vector<Comment> &comments) const;

private:
    const RecordBook &records() const;
    bool isThePresentBoard() const { return &m_board == &m_session.projection().shared().board(); }

    Session &m_session;
    const Board &m_board;
    const RecordBook *m_pastRecords = nullptr;
    std::optional<std::int64_t> m_moment;
    /// These are worked out when first asked for.
    mutable std::shared_ptr<const CrossLinks> m_crossLinks;
    /// It refers to its reader, so a copy of that makes its own.
    struct OwnOrders {
        OwnOrders() = default;
        OwnOrders(const OwnOrders & /*other*/) {}
        OwnOrders &operator=(const OwnOrders &) = delete;
        ~OwnOrders() = default;
        std::optional<OrderReader> reader;
    };
    mutable OwnOrders m_orders;
};

} // namespace dd
