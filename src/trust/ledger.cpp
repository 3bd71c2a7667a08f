#include "trust/ledger.h"

#include "base/parallel.h"
#include "base/text.h"

namespace dd {

namespace {

auto digestsOf(const std::vector<Record *> &records)
{
    return [&records](KeyIndex::Place place) { return bytesOf(records[place]->digest()); };
}

} // namespace

const Record *Ledger::find(const Digest &digest) const
{
    return lookUp(digest);
}

Record *Ledger::lookUp(const Digest &digest) const
{
    const KeyIndex::Place place = m_byDigest.find(bytesOf(digest), digestsOf(m_all));
    return place == KeyIndex::Nowhere ? nullptr : m_all[place];
}

void Ledger::index(std::size_t first)
{
    // A copy counts as malformed, so that no later record takes it for its predecessor.
    m_byDigest.addAll(first, m_all.size(), digestsOf(m_all), [this](KeyIndex::Place copy, KeyIndex::Place) {
        m_all[copy]->state = Record::Malformed;
    });
}

/// Each sandbox that joins with a ticket has a chain of its own, so there are many to check.
tsl::robin_set<const Record *> Ledger::validTipsAmong(std::span<Record *const> fresh,
                                                      std::span<const Record> batch) const
{
    constexpr std::size_t Grain = 64;
    std::vector<bool> isFollowed(batch.size());
    for (const Record *record : fresh) {
        if (std::greater_equal()(record->previous, batch.data()) &&
            std::less()(record->previous, batch.data() + batch.size()))
            isFollowed[static_cast<std::size_t>(record->previous - batch.data())] = true;
    }
    Records tips;
    std::ranges::copy_if(fresh, std::back_inserter(tips), [&](const Record *record) {
        return !isFollowed[static_cast<std::size_t>(record - batch.data())];
    });
    if (tips.size() <= Grain)
        return {};
    inParallel(tips.size(), Grain, [&](std::size_t begin, std::size_t end) {
        for (const Record *&tip : std::span(tips).subspan(begin, end - begin))
            tip = m_check(*tip) ? tip : nullptr;
    });
    return {tips.begin(), tips.end()};
}

void Ledger::append(std::span<const Line> lines)
{
    if (lines.empty())
        return;
    auto &batch = m_batches.emplace_back();
    reserveLarge(batch, lines.size());
    batch.resize(lines.size());
    inParallel(lines.size(), 2048, [&](std::size_t begin, std::size_t end) {
        FlatJson scratch;
        for (std::size_t i = begin; i < end; ++i) {
            batch[i] = parseRecord(lines[i], m_project, scratch);
            // A predecessor is usually close by, and cheaper to find here than in the table.
            constexpr std::size_t Nearby = 64;
            for (std::size_t j = i; j-- > std::max(begin, i - std::min(i, Nearby)) && !batch[i].previous;) {
                if (batch[j].digest()[0] == batch[i].prev[0] && batch[j].digest() == batch[i].prev)
                    batch[i].previous = &batch[j];
            }
        }
    });
    const std::size_t known = m_all.size();
    for (Record &record : batch) {
        if (record.state == Record::BadSignature)
            m_all.push_back(&record);
        else
            m_suspects.push_back(&record);
    }
    index(known);
    std::vector<Record *> fresh;
    reserveLarge(fresh, m_all.size() - known);
    std::ranges::copy_if(std::span(m_all).subspan(known), std::back_inserter(fresh),
                         [](const Record *record) { return record->state == Record::BadSignature; });
    inParallel(fresh.size(), 8192, [&](std::size_t begin, std::size_t end) {
        for (Record *record : std::span(fresh).subspan(begin, end - begin)) {
            if (!record->previous || record->previous->state != Record::BadSignature)
                record->previous = record->prev == Digest{} ? nullptr : lookUp(record->prev);
        }
    });
    const tsl::robin_set<const Record *> valid = validTipsAmong(fresh, batch);

    // Newest first, so that one signature vouches for the whole chain behind it.
    std::vector<Record *> newlySigned;
    for (std::size_t i = fresh.size(); i-- > 0;) {
        Record *record = fresh[i];
        if (!record->isSigned() &&
            (valid.contains(record) || contains(valueOr(m_promised, record->digest()), record->key) ||
             m_check(*record)))
            vouchFor(record, newlySigned);
    }
    for (std::size_t i = newlySigned.size(); i-- > 0;) {
        if (newlySigned[i]->kind != RecordKind::Seal)
            m_byKind[static_cast<std::size_t>(newlySigned[i]->kind)].push_back(newlySigned[i]);
        tryToComplete(newlySigned[i]);
    }
    std::ranges::copy_if(fresh, std::back_inserter(m_suspects),
                         [](const Record *record) { return record->state != Record::Complete; });
}

void Ledger::assume(std::span<const Line> lines, std::span<const Excerpt::Marks> marks)
{
    auto &batch = m_batches.emplace_back(lines.size());
    inParallel(lines.size(), 1024, [&](std::size_t begin, std::size_t end) {
        FlatJson scratch;
        for (std::size_t i = begin; i < end; ++i)
            batch[i] = parseRecord(lines[i], m_project, scratch);
    });
    for (std::size_t i = 0; i < batch.size(); ++i) {
        Record &record = batch[i];
        record.state = Record::Complete;
        record.isAssumed = true;
        record.marks = marks[i];
        m_all.push_back(&record);
        m_complete.push_back(&record);
        if (record.kind != RecordKind::Seal)
            m_byKind[static_cast<std::size_t>(record.kind)].push_back(&record);
        if ((marks[i] & Excerpt::Tip) != 0)
            m_tips[record.key].push_back(&record);
    }
    index(0);
}

void Ledger::vouchFor(Record *record, std::vector<Record *> &newlySigned)
{
    const PublicKey key = record->key;
    while (record && !record->isSigned() && record->key == key) {
        record->state = Record::Incomplete;
        newlySigned.push_back(record);
        const Digest &prev = record->prev;
        if (!record->previous)
            record->previous = lookUp(prev);
        record = record->previous;
        if (!record && prev != Digest{})
            m_promised[prev].push_back(key);
    }
}

void Ledger::tryToComplete(Record *first)
{
    std::vector<Record *> work;
    const auto next = [&] {
        Record *waiting = work.empty() ? nullptr : work.back();
        work.resize(work.size() - (waiting ? 1 : 0));
        return waiting;
    };
    for (Record *record = first; record; record = next()) {
        std::int64_t latestClock = 0;
        const Record *previous = nullptr;
        const auto has = [&](const Digest &digest) {
            previous = digest == Digest{}                             ? nullptr
                       : &digest == &record->prev && record->previous ? record->previous
                                                                      : find(digest);
            if (previous && previous->state == Record::Complete)
                latestClock = std::max(latestClock, previous->clock);
            else if (digest != Digest{})
                m_waitingFor[digest].push_back(record);
            return digest == Digest{} || (previous && previous->state == Record::Complete);
        };
        if (!std::ranges::all_of(record->saw, has) || !has(record->grant) || !has(record->prev) ||
            (previous && previous->key != record->key) ||
            (record->clock != 0 && record->clock - 1 != latestClock))
            continue;

        record->state = Record::Complete;
        m_complete.push_back(record);
        Records &tips = m_tips[record->key];
        if (const auto tip = std::find(tips.rbegin(), tips.rend(), previous); tip != tips.rend())
            tips.erase(std::next(tip).base());
        tips.push_back(record);
        if (const auto waiting =
                m_waitingFor.empty() ? m_waitingFor.end() : m_waitingFor.find(record->digest());
            waiting != m_waitingFor.end()) {
            work.insert(work.end(), waiting->second.begin(), waiting->second.end());
            m_waitingFor.erase(waiting);
        }
    }
}

Records Ledger::faulty() const
{
    std::erase_if(m_suspects, [](const Record *record) { return record->state == Record::Complete; });
    return m_suspects;
}

} // namespace dd
