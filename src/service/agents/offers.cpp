#include "service/agents/offers.h"

#include "base/text.h"
#include "reading/readiness.h"
#include "reading/terms.h"
#include "service/agents/claiming.h"
#include "service/claims/claimrecords.h"
#include "service/claims/controls.h"
#include "trust/proposals.h"

namespace dd {

namespace {

enum class Call : std::uint8_t { Held, SentBack, Assigned, Anybodys };

class Offers
{
public:
    explicit Offers(const SharedReader &reader)
        : m_reader(reader), m_session(reader.session()), m_terms(reader.terms()),
          m_book(ClaimBook::of(m_session)), m_self(m_session.identity())
    {
    }

    /// Nothing if the order is not for this agent now.
    std::optional<Call> callOf(const Node &order) const
    {
        if (!m_terms.isOrder(order) || !mayTake(m_terms, order, m_self.actor) ||
            hasOpenQuestion(m_book, m_self.key, order.id) || waitsForAnswer(order) ||
            !isWorkable(m_terms, order))
            return std::nullopt;
        if (const Claim *claim = m_book.leaseOn(order.id); claim && mayTake(m_terms, order, claim->holder)) {
            if (keepsOut(m_session, *claim) || holderCallsItDone(m_reader, *claim))
                return std::nullopt;
            if (isOwnClaim(m_session, *claim))
                return Call::Held;
        }
        const OrderState &state = m_session.projection().cleared().orders().of(order.id);
        if (state.sentBackTo == m_self.actor.id)
            return Call::SentBack;
        if (isKeptFor(state, order))
            return std::nullopt;
        return isReservedFor(m_terms, order, m_self.actor) ? Call::Assigned : Call::Anybodys;
    }

private:
    /// A runner that ends gives back the orders that it has asked about. Another would only ask the same.
    bool waitsForAnswer(const Node &order) const
    {
        const Claim *last = m_book.latestConfirmed(order.id);
        return last && last->isByRunner && last->ended && last->ended->key == last->key() &&
               hasOpenQuestion(m_book, last->key(), order.id);
    }

    /// The agent that an order was sent back to has the length of a lease to take it.
    bool isKeptFor(const OrderState &state, const Node &order) const
    {
        if (state.sentBackTo.empty() || m_session.now() - state.sentBack->time > UsualLeaseMinutes * 60'000)
            return false;
        const Claim *since = m_book.latestConfirmed(order.id);
        if (since && since->ended && since->ended->kind == RecordKind::Claim)
            return false;
        return std::ranges::any_of(m_session.projection().roster().members(), [&](const Member *member) {
            return member->actor == state.sentBackTo && isAgentFor(m_terms, order, *member);
        });
    }

    const SharedReader &m_reader;
    Session &m_session;
    const Reader &m_terms;
    const ClaimBook &m_book;
    const Identity &m_self;
};

} // namespace

bool holderCallsItDone(const SharedReader &reader, const Claim &claim)
{
    const Node *shared = reader.board().node(claim.issue);
    const Record *seal =
        shared && isDone(reader.board(), *shared)
            ? reader.session().projection().clearance().agentSealOf(shared->entered->digest())
            : nullptr;
    return seal && seal->key == claim.key();
}

Nodes ordersOnOffer(const SharedReader &reader)
{
    const Offers offers(reader);
    const Control::State control = ownControl(reader.session()).state;
    const std::string &only = reader.session().options().runnersOrder;
    std::vector<std::pair<std::tuple<Call, int, bool, std::string_view>, const Node *>> ranked;
    for (const Node *order : openIssuesFor(reader.terms().board(), Wants::Offered)) {
        const auto call = offers.callOf(*order);
        const Fields &fields = reader.terms().fields().of(order->id);
        const std::string &due = fields[FieldName::Due];
        if (call && control != Control::Stopped && (control == Control::Running || call == Call::Held) &&
            (only.empty() || refOf(order->id) == only))
            ranked.push_back({{*call, rankOfPriority(fields[FieldName::Priority]), due.empty(), due}, order});
    }
    std::ranges::stable_sort(ranked, {}, [](const auto &entry) { return entry.first; });
    Nodes orders;
    std::ranges::transform(ranked, std::back_inserter(orders),
                           [](const auto &entry) { return entry.second; });
    return orders;
}

bool hasOpenQuestion(const ClaimBook &book, const PublicKey &key, std::string_view issue)
{
    return std::ranges::any_of(book.openReportsAndQuestions(key, issue), [](const ReportOrQuestion &asked) {
        return asked.seal->attention == Attention::Question;
    });
}

} // namespace dd
