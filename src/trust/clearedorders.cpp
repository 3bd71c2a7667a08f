#include "trust/clearedorders.h"

#include "base/text.h"

namespace dd {

void ClearedOrders::takeDecision(const Record &record)
{
    if (record.kind == RecordKind::Mandate) {
        takeMandate(record);
    } else if (record.kind == RecordKind::Adopt) {
        const FlatJson body = record.body();
        for (const std::string_view issue : body.texts("issues"))
            m_states[std::string(issue)].isAdopted = true;
    } else if (record.kind == RecordKind::SendBack) {
        const FlatJson body = record.body();
        takeReopening(body.text("issue"));
        OrderState &state = m_states[std::string(body.text("issue"))];
        state.sentBack = &record;
        state.sentBackTo = body.text("to");
    } else if (record.kind == RecordKind::Exclude && !m_mandates.empty()) {
        const FlatJson body = record.body();
        if (Mandate *mandate = of(body.text("issue")).mandate; mandate && body.text("why") == "withdraw")
            mandate->isStopped = true;
    }
}

void ClearedOrders::takeMandate(const Record &record)
{
    for (const Digest &stopped : record.lines) {
        if (Mandate *earlier = valueOr(m_byRecord, stopped))
            earlier->isStopped = true;
    }
    const std::vector<Digest> terms = record.digestsUnder("terms");
    const FlatJson body = record.body();
    const auto issues = body.texts("issues");
    const auto alarms = body.texts("alarms");
    if (terms.empty() || terms.size() != issues.size())
        return;
    Mandate &mandate = m_mandates.emplace_back(Mandate{
        &record, body.number("until"), {issues.begin(), issues.end()}, {alarms.begin(), alarms.end()}});
    m_byRecord[record.digest()] = &mandate;
    for (std::size_t i = 0; i < issues.size(); ++i) {
        OrderState &state = m_states[mandate.issues[i]];
        state.mandate = &mandate;
        state.mandatedTerms = terms[i];
    }
}

void ClearedOrders::takeResult(const Record &record)
{
    if (const auto piece = Piece::read(record); piece && piece->round == of(piece->issue).round)
        m_states[piece->issue].result = piece->progress;
}

void ClearedOrders::takeAssignment(const Event &event, const Member *author)
{
    if (!of(event.subject).byClaim.empty())
        std::erase(m_states.find(event.subject)->second.byClaim, event.other);
    if (author && author->role == Role::Agent && author->actor == event.other)
        m_states[std::string(event.subject)].byClaim.push_back(event.other);
}

void ClearedOrders::takeReopening(std::string_view issue)
{
    OrderState &state = m_states[std::string(issue)];
    ++state.round;
    state.result.reset();
    state.sentBack = nullptr;
    state.sentBackTo.clear();
}

const OrderState &ClearedOrders::of(std::string_view issue) const
{
    static const OrderState none;
    const auto found = m_states.find(issue);
    return found == m_states.end() ? none : found->second;
}

} // namespace dd
