#include "service/claims/usage.h"

#include "service/write/transaction.h"

#include <QLocale>

namespace dd {

namespace {

class UsageIndex
{
public:
    static Records on(Session &session, std::string_view issue)
    {
        auto &index = session.memo<UsageIndex>();
        for (const Records &all = session.projection().ledger().ofKind(RecordKind::Usage);
             index.m_taken < all.size(); ++index.m_taken)
            index.m_byIssue[std::string(all[index.m_taken]->body().text("issue"))].push_back(
                all[index.m_taken]);
        return valueOr(index.m_byIssue, std::string(issue));
    }

private:
    std::size_t m_taken = 0;
    HashMap<std::string, Records> m_byIssue;
};

/// Nothing for a record that does not count.
Usage usageIn(const Clearance &clearance, const Record &record)
{
    if (!clearance.roster().authorOf(record) || clearance.exclusionOf(record.digest()))
        return {};
    const FlatJson body = record.body();
    return {body.number("seconds"), body.number("microUsd"), body.number("tokens"), body.number("starts")};
}

} // namespace

Usage &Usage::operator+=(const Usage &more)
{
    // Far beyond any honest figure, and low enough that no sum overflows.
    static constexpr qint64 Most = qint64(1) << 48;
    for (const auto part : {&Usage::seconds, &Usage::microUsd, &Usage::tokens, &Usage::starts})
        this->*part = std::min(this->*part + std::clamp<qint64>(more.*part, 0, Most), Most);
    return *this;
}

QString Usage::words() const
{
    if (starts == 0)
        return {};
    QStringList parts{seconds < 120 ? Msg::tr("%1 s").arg(seconds)
                                    : Msg::tr("%1 min").arg((seconds + 30) / 60)};
    if (microUsd > 0)
        parts << u'$' + QLocale().toString(std::max(static_cast<double>(microUsd) / 1e6, 0.01), 'f', 2);
    if (tokens > 0)
        parts << Msg::tr("%1 tokens").arg(QLocale().toString(tokens));
    if (starts > 1)
        parts << Msg::tr("started %1 times").arg(starts);
    return parts.join(", ");
}

QString Usage::wordsAsSum() const
{
    return Usage{seconds, microUsd, tokens, std::min<qint64>(starts, 1)}.words();
}

Usage usageOn(Session &session, std::string_view issue, std::optional<std::int64_t> round)
{
    Usage sum;
    for (const Record *record : UsageIndex::on(session, issue)) {
        if (!round || record->body().number("round") == *round)
            sum += usageIn(session.projection().clearance(), *record);
    }
    return sum;
}

std::map<std::string, Usage> usageSince(Session &session, std::int64_t time)
{
    std::map<std::string, Usage> byIssue;
    for (const Record *record : session.projection().ledger().ofKind(RecordKind::Usage)) {
        if (record->time >= time)
            byIssue[std::string(record->body().text("issue"))] +=
                usageIn(session.projection().clearance(), *record);
    }
    return byIssue;
}

Result<> recordUsage(Session &session, std::string_view issue, std::int64_t round, const Usage &usage)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    transaction.record(RecordKind::Usage, JsonWriter()
                                              .text("issue", issue)
                                              .number("round", round)
                                              .number("seconds", usage.seconds)
                                              .number("microUsd", usage.microUsd)
                                              .number("tokens", usage.tokens)
                                              .number("starts", usage.starts));
    return transaction.commit();
}

} // namespace dd
