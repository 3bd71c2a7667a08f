#include "trust/clearance.h"

#include "base/parallel.h"
#include "base/text.h"

namespace dd {

void Clearance::update(const std::optional<PublicKey> &root)
{
    std::size_t governing = 0;
    for (const RecordKind kind : kindsThat(RecordTraits::Governs))
        governing += m_ledger.ofKind(kind).size();
    const auto arrivals = std::span(m_ledger.complete()).subspan(m_taken);
    if (root != m_root || governing != m_governing || !m_roster.gaps().empty() || !canExtend(arrivals) ||
        !admitKeys(arrivals)) {
        m_root = root;
        m_governing = governing;
        rebuild();
    } else {
        for (const Record *record : arrivals)
            take(*record);
    }
    m_byPeople.settle();
    m_byRevoked.settle();
    // Anyone can list a line that they have merely read, and nothing shows who was first.
    std::ranges::copy(m_byAgents.settle(), std::back_inserter(m_contested));
    m_taken = m_ledger.complete().size();

    const Record *before = std::exchange(m_firstIncomplete, m_roster.unmetPolicy());
    for (const Record *record : m_ledger.faulty()) {
        if (isPerson(m_roster.powerOf(*record)) && !exclusionOf(record->digest()) &&
            (!m_firstIncomplete || happensBefore(record, m_firstIncomplete)))
            m_firstIncomplete = record;
    }
    for (const auto &[member, missing] : m_roster.gaps()) {
        if (!exclusionOf(missing) && (!m_firstIncomplete || happensBefore(member->record, m_firstIncomplete)))
            m_firstIncomplete = member->record;
    }
    m_generation += before != m_firstIncomplete ? 1 : 0;
}

bool Clearance::canExtend(std::span<const Record *const> arrivals) const
{
    const Record *last = m_people.empty() ? nullptr : m_people.back();
    for (const Record *record : arrivals) {
        const Member *member = m_roster.find(record->key);
        if (hasTrait(record->kind, RecordTraits::Governs) || (member && member->revoked))
            return false;
        if (!isPerson(m_roster.powerOf(*record)))
            continue;
        if (last && !happensBefore(last, record))
            return false;
        last = record;
    }
    return true;
}

bool Clearance::admitKeys(std::span<const Record *const> arrivals)
{
    return std::ranges::all_of(arrivals, [this](const Record *record) {
        const auto use = m_roster.useOfTicket(m_ledger, *record);
        return !use || (!m_strangers.contains(use->key) && m_roster.admit(*use));
    });
}

void Clearance::rebuild()
{
    ++m_generation;
    m_roster = m_root ? Roster(m_ledger, *m_root) : Roster();
    m_people.clear();
    m_heads.clear();
    m_unauthorised.clear();
    m_contested.clear();
    m_settled.clear();
    m_strangers.clear();
    m_byPeople = {};
    m_byAgents = {};
    m_byRevoked = {};
    m_hasVoidSeals = false;
    findExclusions();
    if (!m_root)
        return;
    const Records &all = m_ledger.complete();
    const auto isPersons = [this](const Record *record) { return isPerson(m_roster.powerOf(*record)); };
    const auto takeAllPersons = [&] {
        Records people;
        std::ranges::copy_if(all, std::back_inserter(people), isPersons);
        if (!std::ranges::is_sorted(people, happensBefore))
            std::ranges::sort(people, happensBefore);
        for (const Record *record : people)
            takePersons(*record);
    };
    const auto takeAllAgents = [&] {
        for (const Record *record : all) {
            if (!isPersons(record))
                takeAgents(*record);
        }
    };
    runBoth(takeAllPersons, takeAllAgents, all.size() > 2000);
}

void Clearance::findExclusions()
{
    m_exclusions.clear();
    m_purged.clear();
    HashSet<Digest> lifted;
    for (const Record *lift : m_ledger.ofKind(RecordKind::Lift)) {
        if (lift->state == Record::Complete && isPerson(m_roster.powerOf(*lift)))
            lifted.insert(lift->lines.begin(), lift->lines.end());
    }
    // Like a revocation, an exclusion holds even while something before it is withheld.
    Records exclusions = m_ledger.ofKind(RecordKind::Exclude);
    std::ranges::sort(exclusions, happensBefore);
    const auto writtenOff = [&](const Digest &missing) {
        return std::ranges::any_of(exclusions, [&](const Record *other) {
            return isPerson(m_roster.powerOf(*other)) && contains(other->lines, missing);
        });
    };
    const std::vector<Roster::Gap> gaps = m_roster.gaps();
    for (const Record *exclusion : exclusions) {
        const bool mayStillCount = std::ranges::any_of(gaps, [&](const Roster::Gap &gap) {
            return gap.member->key == exclusion->key && !writtenOff(gap.missing);
        });
        const bool purges = exclusion->purges && m_roster.powerOf(*exclusion) == Role::Owner;
        if ((!isPerson(m_roster.powerOf(*exclusion)) && !mayStillCount) ||
            (lifted.contains(exclusion->digest()) && !purges))
            continue;
        if (purges)
            m_purged.insert(exclusion->lines.begin(), exclusion->lines.end());
        for (const Digest &line : exclusion->lines)
            m_exclusions.emplace(line, exclusion);
    }
}

void Clearance::take(const Record &record)
{
    isPerson(m_roster.powerOf(record)) ? takePersons(record) : takeAgents(record);
}

void Clearance::takePersons(const Record &record)
{
    m_people.push_back(&record);
    std::erase_if(m_heads, [&](const Record *head) {
        return head->digest() == record.prev || head->digest() == record.grant ||
               contains(record.saw, head->digest());
    });
    if (!record.isAssumed || (record.marks & Excerpt::Head) != 0)
        m_heads.push_back(&record);
    if (record.vouches())
        m_byPeople.add(record);
    if (record.kind == RecordKind::Settle && !exclusionOf(record.digest()))
        m_settled.insert(record.lines.begin(), record.lines.end());
}

void Clearance::takeAgents(const Record &record)
{
    if (hasTrait(record.kind, RecordTraits::IsDecision))
        m_unauthorised.push_back(&record);
    if (record.kind != RecordKind::Request && !m_roster.find(record.key))
        m_strangers.insert(record.key);
    if (record.kind != RecordKind::Seal || exclusionOf(record.digest()))
        return;
    if (m_roster.authorOf(record)) {
        m_byAgents.add(record);
    } else if (m_roster.find(record.key)) {
        m_byRevoked.add(record);
        m_hasVoidSeals = true;
    }
}

LineTrust Clearance::lineTrustIn(const Record &record, std::size_t index) const
{
    if (record.kind == RecordKind::Seal && !record.namesAuthors)
        return {Trust::Person, m_roster.find(record.key), &record};
    auto list = m_authorLists.find(record.digest());
    if (list == m_authorLists.end()) {
        const FlatJson body = record.body();
        const auto authors = body.texts("authors");
        list =
            m_authorLists.emplace(record.digest(), std::vector<std::string>(authors.begin(), authors.end()))
                .first;
    }
    // The last name stands for any lines beyond the list's end.
    const auto &authors = list->second;
    const std::string_view author =
        authors.empty() ? std::string_view() : authors[std::min(index, authors.size() - 1)];
    if (record.kind == RecordKind::Baseline)
        return {Trust::Cleared, nullptr, &record, author};
    const auto key = digestFromHex(author);
    return {Trust::Cleared, key ? m_roster.find(*key) : nullptr, &record};
}

LineTrust Clearance::lineTrustOf(const Digest &digest) const
{
    if (const Attestation person = m_byPeople.find(digest); person.record)
        return lineTrustIn(*person.record, person.index);
    // A record is its signer's, whoever else has sealed it.
    const Record *record = m_ledger.find(digest);
    if (const Attestation agent = m_byAgents.find(digest); !record && agent.record && !agent.contested)
        return {Trust::Agent, m_roster.find(agent.record->key), agent.record};
    const Member *author = record ? m_roster.authorOf(*record) : nullptr;
    if (!author)
        return {};
    return {isPerson(m_roster.powerOf(*record)) ? Trust::Person : Trust::Agent, author, record};
}

const Record *Clearance::exclusionOf(const Digest &digest) const
{
    return m_exclusions.empty() ? nullptr : valueOr(m_exclusions, digest);
}

bool Clearance::isUndecided(const Digest &digest) const
{
    return !exclusionOf(digest) && !isSettled(digest) && lineTrustOf(digest).trust < Trust::Cleared;
}

bool Clearance::isVoid(const Event &event) const
{
    const Record *seal = m_hasVoidSeals ? m_byRevoked.find(event.digest()).record : nullptr;
    // Only in its own log, or a revoked key could take other people's unsigned lines by sealing them.
    return seal && m_roster.find(seal->key)->actor == event.line.source->actor &&
           !m_roster.spares(event.digest()) && lineTrustOf(event.digest()).trust == Trust::Unverified;
}

bool Clearance::isVoid(const Record &record) const
{
    return m_roster.find(record.key) && lineTrustOf(record.digest()).trust == Trust::Unverified;
}

bool Clearance::isHeld(const Digest &digest) const
{
    return m_roster.policy().holdsUnsigned && lineTrustOf(digest).trust == Trust::Unverified;
}

bool Clearance::isKeptOff(const Record &record) const
{
    return exclusionOf(record.digest()) || isVoid(record) || isHeld(record.digest());
}

const Record *Clearance::agentSealOf(const Digest &digest) const
{
    return m_byAgents.find(digest).record;
}

ChainPosition Clearance::positionFor(const PublicKey &key) const
{
    ChainPosition position;
    std::int64_t latest = 0;
    const auto name = [&](const Record *record) {
        latest = std::max(latest, record->clock);
        return record->digest();
    };
    if (const Records tips = m_ledger.tipsOf(key); !tips.empty())
        position.prev = name(tips.back());
    const Member *member = m_roster.find(key);
    if (!member || !isPerson(member->activeRole()))
        return position;
    if (!member->isRoot)
        position.grant = name(member->record);
    for (const Record *head : m_heads) {
        if (head->digest() != position.prev && head->digest() != position.grant)
            position.saw.push_back(name(head));
    }
    position.clock = latest + 1;
    return position;
}

} // namespace dd
