#include "trust/succession.h"

namespace dd {

const Member *successorOf(const Ledger &ledger, const Roster &roster)
{
    const Record *latest = nullptr;
    for (const Record *record : ledger.ofKind(RecordKind::Successor)) {
        if (record->key == roster.root() && (!latest || happensBefore(latest, record)))
            latest = record;
    }
    const Member *member = latest ? roster.find(latest->keyUnder("member")) : nullptr;
    return member && member->activeRole() == Role::Owner && !member->isRoot ? member : nullptr;
}

bool wasNamedSuccessor(const Ledger &ledger, const PublicKey &root, const PublicKey &key)
{
    return std::ranges::any_of(ledger.ofKind(RecordKind::Successor), [&](const Record *record) {
        return record->key == root && record->keyUnder("member") == key;
    });
}

Records rivalClaims(const Ledger &ledger, const Roster &roster)
{
    Records claims = ledger.ofKind(RecordKind::TakeOver);
    std::erase_if(claims, [&](const Record *claim) {
        const PublicKey from = claim->keyUnder("from");
        return roster.wasRoot(claim->key) || !roster.wasRoot(from) ||
               !wasNamedSuccessor(ledger, from, claim->key);
    });
    return claims;
}

std::optional<PublicKey> undisputedHeir(const Ledger &ledger, const Roster &roster)
{
    Records claims = rivalClaims(ledger, roster);
    std::erase_if(claims, [&](const Record *claim) { return claim->keyUnder("from") != roster.root(); });
    const Member *successor = claims.empty() ? nullptr : successorOf(ledger, roster);
    if (!successor || !std::ranges::all_of(claims, [&](const Record *claim) {
            return claim->key == successor->key && claim->state == Record::Complete;
        }))
        return std::nullopt;
    return successor->key;
}

} // namespace dd
