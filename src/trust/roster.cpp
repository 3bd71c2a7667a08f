#include "trust/roster.h"

#include "base/text.h"

namespace dd {

namespace {

Records inClockOrder(const Ledger &ledger, std::initializer_list<RecordKind> kinds)
{
    Records records;
    for (const RecordKind kind : kinds)
        std::ranges::copy(ledger.ofKind(kind), std::back_inserter(records));
    std::erase_if(records, [](const Record *record) { return record->state != Record::Complete; });
    std::ranges::sort(records, happensBefore);
    return records;
}

} // namespace

bool happensBefore(const Record *a, const Record *b)
{
    return a->clock != b->clock ? a->clock < b->clock : a->digest() < b->digest();
}

Roster::Roster(const Ledger &ledger, const PublicKey &root) : m_root(root)
{
    findRoots(ledger);
    if (m_members.empty())
        return;
    // Two strata, so that no record's standing can depend on itself: the root settles who the owners are,
    // and then the owners settle the rest.
    for (const bool byRoot : {true, false}) {
        enrol(ledger, byRoot);
        revoke(ledger, byRoot);
    }
    for (const auto &[key, revocation] : m_revocations) {
        if (const auto member = m_members.find(key); member != m_members.end())
            member->second.revoked |= revocation.byRoot || member->second.role != Role::Owner;
    }
    admitAll(ledger);
    for (const Record *record : inClockOrder(ledger, {RecordKind::Policy})) {
        if (powerOf(*record) != Role::Owner)
            continue;
        const FlatJson body = record->body();
        m_policy.requiredPasses = static_cast<int>(std::clamp<std::int64_t>(body.number("passes"), 0, 99));
        m_policy.autoApproveStatus = body.flag("autoStatus");
        // An older program's record lacks what it does not know, and must not turn that off.
        if (body.has("holdUnsigned"))
            m_policy.holdsUnsigned = body.flag("holdUnsigned");
        if (const auto required = body.texts("requires"); body.has("requires"))
            m_policy.required.assign(required.begin(), required.end());
        const auto isKnown = [](const std::string &feature) { return contains(KnownFeatures, feature); };
        if (std::ranges::all_of(m_policy.required, isKnown))
            m_unmetPolicy = nullptr;
        else if (!m_unmetPolicy)
            m_unmetPolicy = record;
    }
}

void Roster::findRoots(const Ledger &ledger)
{
    Records starts = inClockOrder(ledger, {RecordKind::Root});
    // Like a revocation, a take-over holds even while something before it is withheld.
    Records takeOvers = ledger.ofKind(RecordKind::TakeOver);
    std::ranges::sort(takeOvers, happensBefore);
    starts.insert(starts.end(), takeOvers.begin(), takeOvers.end());
    for (PublicKey key = m_root; !wasRoot(key);) {
        const auto start = std::ranges::find_if(starts, [&](const Record *record) {
            return record->key == key && survives(*record, Role::Owner);
        });
        if (start == starts.end())
            return;
        const Record &record = **start;
        const FlatJson body = record.body();
        m_members[key] = {key,
                          std::string(body.text("name")),
                          std::string(body.text("actor")),
                          Role::Owner,
                          &record,
                          key == m_root};
        m_roots.push_back(key);
        if (const PublicKey from = record.keyUnder("from");
            record.kind == RecordKind::TakeOver && !wasRoot(from))
            cutOff(ledger, key = from, record, true);
    }
}

bool Roster::governs(const Record &record, bool byRoot) const
{
    return wasRoot(record.key) == byRoot && powerOf(record) == Role::Owner;
}

void Roster::enrol(const Ledger &ledger, bool byRoot)
{
    for (const Record *record : inClockOrder(ledger, {RecordKind::Grant, RecordKind::Ticket})) {
        if (!governs(*record, byRoot))
            continue;
        const FlatJson body = record->body();
        const auto key = digestFromHex(body.text("member"));
        const Role role = roleNamed(body.text("role"));
        if (!key || wasRoot(*key) || role == Role::None || (role == Role::Owner && !byRoot) ||
            (record->kind == RecordKind::Ticket && role > Role::Auditor))
            continue;
        m_grants[record->digest()] = {*key, role};
        Member &member = m_members[*key];
        const auto rank = [](Role r) { return std::max(r, Role::Auditor); };
        if (!member.record || rank(role) > rank(member.role) ||
            (rank(role) == rank(member.role) && happensBefore(member.record, record)))
            member = {*key, std::string(body.text("name")), std::string(body.text("actor")), role, record};
    }
}

void Roster::revoke(const Ledger &ledger, bool byRoot)
{
    // A revocation need not be complete: withholding some older record must not undo it.
    for (const Record *record : ledger.ofKind(RecordKind::Revoke)) {
        if (!governs(*record, byRoot))
            continue;
        const auto key = digestFromHex(record->body().text("member"));
        if (key && *key != m_root)
            cutOff(ledger, *key, *record, byRoot);
    }
}

std::optional<TicketUse> Roster::useOfTicket(const Ledger &ledger, const Record &join) const
{
    const auto ticket = join.kind == RecordKind::Join ? m_members.find(join.key) : m_members.end();
    if (ticket == m_members.end() || !ticket->second.isTicket())
        return std::nullopt;
    const auto use = TicketUse::read(ledger, join, *ticket->second.record);
    return use && !m_members.contains(use->key) ? use : std::nullopt;
}

void Roster::admitAll(const Ledger &ledger)
{
    std::vector<std::pair<std::tuple<bool, std::int64_t, Digest>, TicketUse>> uses;
    // What a revocation has kept comes first, so that nothing signed after it can take a key's place.
    for (const Record *join : ledger.ofKind(RecordKind::Join)) {
        if (const auto use = useOfTicket(ledger, *join))
            uses.push_back({{!survives(*join, Role::Agent), join->time, join->digest()}, *use});
    }
    std::ranges::sort(uses, {}, [](const auto &entry) { return entry.first; });
    for (const auto &[order, use] : uses)
        m_ticketUses.add(use);
}

void Roster::cutOff(const Ledger &ledger, const PublicKey &key, const Record &cutOff, bool byRoot)
{
    Revocation revocation{.byRoot = byRoot};
    for (Digest next : cutOff.lines) {
        const Record *kept = ledger.find(next);
        // A ticket's revocation names the last record of each of its keys.
        const PublicKey signer = kept ? kept->key : key;
        for (; kept && kept->key == signer && revocation.kept.insert(next).second; kept = ledger.find(next))
            next = kept->prev;
        // No index is saved while one is missing.
        if (!kept && next != Digest{} && !cutOff.isAssumed)
            revocation.missing.push_back(next);
    }
    m_revocations.emplace(key, std::move(revocation));
    for (const Digest &line : cutOff.digestsUnder("spares"))
        m_spared.insert(line);
}

std::vector<Roster::Gap> Roster::gaps() const
{
    std::vector<Gap> gaps;
    for (const auto &[key, revocation] : m_revocations) {
        const Member *member = find(key);
        for (const Digest &missing :
             member && member->revoked && isPerson(member->role) ? revocation.missing : std::vector<Digest>())
            gaps.push_back({member, missing});
    }
    return gaps;
}

bool Roster::hasRevocation(const PublicKey &key) const
{
    const PublicKey *ticket = m_revocations.empty() ? nullptr : m_ticketUses.ticketOf(key);
    return m_revocations.contains(ticket ? *ticket : key);
}

Excerpt::Marks Roster::marksOf(const Record &record) const
{
    if (!hasRevocation(record.key))
        return 0;
    return (survives(record, Role::Owner) ? Excerpt::KeptByRoot : 0) |
           (survives(record, Role::Agent) ? Excerpt::KeptByAll : 0);
}

bool Roster::survives(const Record &record, Role role) const
{
    if ((record.marks & (role == Role::Owner ? Excerpt::KeptByRoot : Excerpt::KeptByAll)) != 0)
        return true;
    const PublicKey *ticket = m_ticketUses.ticketOf(record.key);
    const auto [begin, end] = m_revocations.equal_range(ticket ? *ticket : record.key);
    return std::all_of(begin, end, [&](const auto &entry) {
        return (role == Role::Owner && !entry.second.byRoot) || entry.second.kept.contains(record.digest());
    });
}

Role Roster::powerOf(const Record &record) const
{
    if (record.clock == 0 || !record.isSigned() || m_members.empty())
        return Role::None;
    if (wasRoot(record.key))
        return record.key == m_root || survives(record, Role::Owner) ? Role::Owner : Role::None;
    const auto [key, role] = valueOr(m_grants, record.grant);
    return key == record.key && isPerson(role) && survives(record, role) ? role : Role::None;
}

const Member *Roster::authorOf(const Record &record) const
{
    const Member *member = find(record.key);
    // A ticket's own key admits others and writes nothing, or it would outlast the ticket's limits.
    if (member && member->isTicket() && member->key == record.key)
        return nullptr;
    return member && record.state == Record::Complete && survives(record, member->role) ? member : nullptr;
}

const Member *Roster::find(const PublicKey &key) const
{
    auto found = m_members.find(key);
    if (const PublicKey *ticket = found == m_members.end() ? m_ticketUses.ticketOf(key) : nullptr)
        found = m_members.find(*ticket);
    return found == m_members.end() ? nullptr : &found->second;
}

std::vector<PublicKey> Roster::keysOf(const Member &member) const
{
    if (!member.isTicket())
        return {member.key};
    std::vector<PublicKey> keys;
    std::ranges::transform(m_ticketUses.of(member.key), std::back_inserter(keys),
                           [](const auto &entry) { return entry.second.key; });
    return keys;
}

Role Roster::roleOf(const PublicKey &key) const
{
    const Member *member = find(key);
    return member ? member->activeRole() : Role::None;
}

std::vector<const Member *> Roster::members() const
{
    std::vector<const Member *> all;
    all.reserve(m_members.size());
    for (const auto &[key, member] : m_members)
        all.push_back(&member);
    std::ranges::sort(all, happensBefore, &Member::record);
    return all;
}

} // namespace dd
