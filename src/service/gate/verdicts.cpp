#include "service/gate/verdicts.h"

#include "base/text.h"

namespace dd {

Verdicts::Verdicts(const Projection &projection) : m_projection(projection)
{
    for (const Record *record : projection.ledger().ofKind(RecordKind::Verdict)) {
        const Member *author = projection.roster().authorOf(*record);
        if (!author || author->activeRole() != Role::Auditor)
            continue;
        for (const Digest &line : record->lines) {
            if (Records &naming = m_byLine[line]; naming.empty() || naming.back() != record)
                naming.push_back(record);
        }
    }
}

std::vector<Verdict> Verdicts::on(std::span<const Digest> lines) const
{
    // Ordered by time, so that an auditor's later verdict replaces an earlier one.
    std::map<std::pair<std::int64_t, Digest>, std::pair<const Record *, std::size_t>> named;
    for (const Digest &line : lines) {
        for (const Record *record : valueOr(m_byLine, line)) {
            auto &entry = named[{record->time, record->digest()}];
            entry = {record, entry.second + 1};
        }
    }
    std::vector<Verdict> verdicts;
    for (const auto &[order, entry] : named) {
        const auto [record, count] = entry;
        const FlatJson body = record->body();
        const std::string_view word = body.text("verdict");
        if (word != "flag" && word != "block" && (word != "pass" || count < lines.size()))
            continue;
        const Member *auditor = m_projection.roster().find(record->key);
        std::erase_if(verdicts, [auditor](const Verdict &earlier) { return earlier.auditor == auditor; });
        verdicts.push_back(
            {auditor, std::string(word), std::string(body.text("reason")), count == lines.size()});
    }
    return verdicts;
}

bool Verdicts::needOverride(std::span<const Verdict> verdicts) const
{
    const int required = m_projection.roster().policy().requiredPasses;
    const auto count = [&](const char *word) {
        return std::ranges::count(verdicts, word, &Verdict::verdict);
    };
    return required > 0 && (count("pass") < required || count("block") > 0);
}

} // namespace dd
