#pragma once

#include "reading/progress.h"
#include "trust/ledger.h"

#include <deque>
#include <map>

namespace dd {

/// How much progress can pass the gate without a person. docs/trust.md works out the capacity from these.
inline constexpr int MostPiecesForAnOrder = 6;
inline constexpr std::size_t MostCriteriaInAPiece = 12;

/// A signed word on an order's progress: a result, or a claim that starts the work.
struct Piece {
    const Record *record = nullptr;
    std::string issue;
    Progress progress;
    /// How often the order had been sent back when it was written. It says nothing of a later round.
    std::int64_t round = 0;
    /// Its place among all the pieces for the order, from 1. Past the last that can pass, it stops counting.
    std::int64_t place = 0;
    /// For a result: `criteriaMark` of what it answers, and the Epiq actor that its author writes as.
    std::string criteria, actor;

    static std::optional<Piece> read(const Record &record);
    /// The fields that a claim or a result has for this.
    JsonWriter fields() const;
};

/// Changes when a description's criteria do.
std::string criteriaMark(std::string_view description);

/// Every complete piece, whoever signed it.
class PieceIndex
{
public:
    void update(const Ledger &ledger);
    const std::vector<const Piece *> &on(std::string_view issue) const;
    const std::deque<Piece> &all() const { return m_pieces; }
    /// Those whose place an earlier one has, in the same order.
    const std::vector<const Piece *> &latecomers() const { return m_latecomers; }

private:
    std::size_t m_taken = 0;
    std::deque<Piece> m_pieces;
    std::vector<const Piece *> m_latecomers;
    HashMap<std::string_view, std::vector<const Piece *>> m_byIssue;
};

} // namespace dd
