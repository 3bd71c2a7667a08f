#include "trust/importbook.h"

#include <numeric>

namespace dd {

void ImportBook::join(ImportRun &run, const ImportRun &earlier)
{
    if (!run.review || !earlier.review)
        return;
    const ImportRun *kept = earlier.review;
    const ImportRun *merged = run.review;
    if (happensBefore(merged->record, kept->record))
        std::swap(kept, merged);
    for (ImportRun &other : m_runs)
        other.review = other.review == merged ? kept : other.review;
}

void ImportBook::update(const Ledger &ledger, const Clearance &clearance)
{
    Records records = ledger.ofKind(RecordKind::Import);
    std::erase_if(records, [&](const Record *record) {
        return record->state != Record::Complete || clearance.exclusionOf(record->digest());
    });
    const std::pair version(records.size(), clearance.generation());
    if (m_version == version)
        return;
    *this = {};
    m_version = version;
    const Roster &roster = clearance.roster();
    std::ranges::sort(records, happensBefore);
    // People's come first, so that nobody can take a line out of their import by listing it too.
    std::ranges::stable_partition(records,
                                  [&](const Record *record) { return isPerson(roster.powerOf(*record)); });

    HashMap<Digest, ImportRun *> byRecord;
    for (const Record *record : records) {
        const FlatJson body = record->lines.empty() ? record->body() : FlatJson();
        if (!body.has("file")) {
            if (body.has("issues") && !body.has("run"))
                m_oldKeys.insert(record->key);
            continue;
        }
        ImportRun &run =
            m_runs.emplace_back(ImportRun{record, roster.authorOf(*record), std::string(body.text("file")),
                                          std::string(body.text("format")), record->keyUnder("digest"),
                                          body.number("created"), body.number("updated")});
        run.review = isPerson(roster.powerOf(*record)) ? &run : nullptr;
        byRecord[record->digest()] = &run;
        for (const Digest &earlier : record->digestsUnder("joins")) {
            if (const ImportRun *other = valueOr(byRecord, earlier))
                join(run, *other);
        }
    }
    m_byLine.reserve(std::transform_reduce(records.begin(), records.end(), std::size_t(0), std::plus(),
                                           [](const Record *record) { return record->lines.size(); }));
    for (const Record *record : records) {
        const ImportRun *run = record->lines.empty() ? nullptr : valueOr(byRecord, record->keyUnder("run"));
        if (!run || run->record->key != record->key || (run->review && !isPerson(roster.powerOf(*record))))
            continue;
        for (const Digest &line : record->lines)
            m_byLine.emplace(line, run);
    }
}

const ImportRun *ImportBook::reviewOf(const Digest &line) const
{
    const ImportRun *run = runOf(line);
    return run ? run->review : nullptr;
}

bool ImportBook::hasWritten(const Record &record) const
{
    return runOf(record.digest()) || m_oldKeys.contains(record.key);
}

} // namespace dd
