#include "service/claims/clocks.h"

#include "base/files.h"
#include "base/text.h"

namespace dd {

namespace {

constexpr std::string_view SkewNote = "private/clock-skews";
constexpr std::int64_t UsualSkew = 10 * std::int64_t(60'000);

} // namespace

Result<> compareClocks(Session &session, std::int64_t fetchBegan)
{
    const QString path = session.store().cacheFolder() + "/last-fetch";
    const QJsonObject last = readJsonFile(path);
    Journal &journal = session.store().journal();
    DD_CHECK(journal.refresh());
    const auto count = static_cast<qint64>(journal.count(SourceKind::Records));
    const auto lines = journal.lines(SourceKind::Records);
    const auto fresh = std::clamp<qint64>(count - last["records"].toInteger(count), 0, std::ssize(lines));
    std::vector<QJsonObject> notes;
    FlatJson body;
    for (const Line &line : lines.last(static_cast<std::size_t>(fresh))) {
        const bool isClaim = line.text.find(R"("kind":"claim")") != std::string_view::npos &&
                             body.read(line.text) && body.text("state") == "confirmed";
        if (const std::int64_t skew = isClaim ? last["time"].toInteger() - body.number("time") : 0;
            skew > UsualSkew && skew < 7 * DayMs)
            notes.push_back({{"claim", qs(toHex(*line.digest))}, {"skew", static_cast<qint64>(skew)}});
    }
    // An older time only tells less, so an idle machine need not write one every time.
    if (fresh > 0 || std::abs(fetchBegan - last["time"].toInteger()) > UsualSkew)
        (void)writePrivateFile(
            path, compactJson(QJsonObject{{"time", static_cast<qint64>(fetchBegan)}, {"records", count}}),
            Durability::Cache);
    return session.addNotes(SkewNote, std::move(notes));
}

HashMap<Digest, std::int64_t> skewsOfClaims(const Session &session)
{
    HashMap<Digest, std::int64_t> skews;
    FlatJson note;
    for (const Line &line : session.notes(SkewNote)) {
        if (note.read(line.text))
            skews[digestFromHex(note.text("claim")).value_or(Digest{})] = note.number("skew");
    }
    return skews;
}

QString clockNotice(const Session &session, const Record &claim, const QString &holder)
{
    const std::int64_t skew =
        std::max(valueOr(skewsOfClaims(session), claim.digest()), claim.time - session.now());
    if (skew <= UsualSkew)
        return {};
    return Msg::tr(
               "This machine's clock and that of %1 differ by %2 minutes or more. Set the wrong one right.")
        .arg(holder, QString::number(skew / 60'000));
}

} // namespace dd
