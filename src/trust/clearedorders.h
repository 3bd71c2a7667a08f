#pragma once

#include "trust/pieces.h"
#include "trust/roster.h"

namespace dd {

/// A person's leave for some orders to run without them.
struct Mandate {
    const Record *record = nullptr;
    std::int64_t until = 0;
    std::vector<std::string> issues;
    /// The ids of the alarms that its signer's machine had. Any other ends it.
    std::vector<std::string> alarms;
    /// By a person, who stopped it or withdrew an approval on one of its orders.
    bool isStopped = false;

    bool lastsAt(std::int64_t now) const { return !isStopped && now < until; }
};

/// What cleared lines say of one order, besides its terms.
struct OrderState {
    bool isAdopted = false;
    /// How often it has been sent back or reopened.
    std::int64_t round = 0;
    /// The result that a person has cleared in this round.
    std::optional<Progress> result;
    /// The record that sent it back to start this round, and the actor that it went to.
    const Record *sentBack = nullptr;
    std::string sentBackTo;
    /// The latest mandate that names it, and the digest of the Terms that it has there.
    Mandate *mandate = nullptr;
    Digest mandatedTerms{};
    /// The contributors who assigned it to themselves.
    std::vector<std::string_view> byClaim;
};

/// The part of the cleared view that follows orders. It is given cleared lines alone, in their order.
class ClearedOrders
{
public:
    /// For each of the people's records.
    void takeDecision(const Record &record);
    void takeResult(const Record &record);
    /// `author` is the line's proven author, if it has one.
    void takeAssignment(const Event &event, const Member *author);
    void takeReopening(std::string_view issue);

    const OrderState &of(std::string_view issue) const;
    /// By id, for the issues of which there is anything to say.
    const std::map<std::string, OrderState, std::less<>> &all() const { return m_states; }
    const std::deque<Mandate> &mandates() const { return m_mandates; }

private:
    void takeMandate(const Record &record);

    std::map<std::string, OrderState, std::less<>> m_states;
    std::deque<Mandate> m_mandates;
    HashMap<Digest, Mandate *> m_byRecord;
};

} // namespace dd
