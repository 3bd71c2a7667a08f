#include "service/excerpts.h"

#include "base/files.h"
#include "base/text.h"
#include "board/mentions.h"
#include "board/queries.h"
#include "log/ids.h"
#include "service/outbox.h"
#include "service/query.h"
#include "service/session.h"
#include "service/view.h"
#include "trust/links.h"

#include <QCoreApplication>
#include <QDataStream>

#include <cstring>

namespace dd {

namespace {

constexpr std::size_t EventsWorthAnExcerpt = 2000;
constexpr std::size_t MostEventsAfterAnExcerpt = 2000;

QString excerptPath(const Session &session)
{
    return session.store().cacheFolder() + "/excerpt";
}

/// All that an excerpt depends on besides the journal.
QByteArray excerptKey(const Session &session)
{
    return "excerpt 1 " + QCoreApplication::applicationVersion().toUtf8() +
           toByteArray(session.projectId() + toHex(session.keyring().pinnedRoot().value_or(PublicKey{})));
}

template <class T>
QByteArray packed(std::span<const T> values)
{
    return {reinterpret_cast<const char *>(values.data()), static_cast<qsizetype>(values.size_bytes())};
}

template <class T>
std::vector<T> unpacked(const QByteArray &bytes)
{
    std::vector<T> values(static_cast<std::size_t>(bytes.size()) / sizeof(T));
    std::copy_n(bytes.data(), values.size() * sizeof(T), reinterpret_cast<char *>(values.data()));
    return values;
}

bool hasIssue(Session &session, std::string_view ref)
{
    const auto lacks = [&](std::string_view id) { return session.excerpt()->leavesOut(id); };
    const auto draftLacks = [&](const Draft &draft) {
        return lacks(draft.intent.issue) || draft.intent.verb == "link" || draft.intent.verb == "remember";
    };
    return trimmed(ref).size() >= RefLength && !lacks(trimmed(ref)) &&
           (!session.isGated() ||
            std::ranges::none_of(readDrafts(session, WhichDrafts::Waiting), draftLacks));
}

} // namespace

std::optional<SavedExcerpt> loadExcerpt(const Session &session)
{
    const QByteArray file = readSmallFile(excerptPath(session), 1 << 30);
    quint64 checksum = 0;
    QByteArrayList parts;
    QDataStream stream(file);
    stream >> checksum;
    if (file.size() <= 8 || checksum != checksumOf(viewOf(file).substr(8)))
        return std::nullopt;
    stream >> parts;
    const auto numbers = unpacked<std::uint64_t>(parts.value(1));
    if (parts.size() != 5 || parts[0] != excerptKey(session) || numbers.size() != 5)
        return std::nullopt;
    SavedExcerpt saved{{numbers[0], numbers[1], numbers[2]},
                       {numbers[3], numbers[4], unpacked<std::uint32_t>(parts[2]),
                        unpacked<Excerpt::KeptRecord>(parts[3]), unpacked<std::uint64_t>(parts[4])}};
    const Journal &journal = session.store().journal();
    if (!journal.hasOnlyWrittenSince(saved.mark) ||
        journal.lines(SourceKind::Events).size() > saved.excerpt.eventsRead + MostEventsAfterAnExcerpt)
        return std::nullopt;
    return saved;
}

void saveExcerpt(Session &session)
{
    const Journal &journal = session.store().journal();
    if (!session.widen())
        return;
    const auto events = journal.lines(SourceKind::Events);
    const Excerpt excerpt = cutExcerpt(session.projection(), events, journal.lines(SourceKind::Records))
                                .value_or(Excerpt{events.size()});
    const Journal::Mark mark = journal.mark();
    const std::array numbers{mark.size, mark.fingerprint, mark.linesMerged, excerpt.eventsRead,
                             excerpt.recordsRead};
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream << QByteArrayList{
        excerptKey(session), packed<std::uint64_t>(numbers), packed<std::uint32_t>(excerpt.events),
        packed<Excerpt::KeptRecord>(excerpt.records), packed<std::uint64_t>(excerpt.leftOut)};
    QByteArray head;
    QDataStream(&head, QIODevice::WriteOnly) << quint64(checksumOf(viewOf(body)));
    // Without it the next process is only slower.
    if (session.projection().root() == session.keyring().pinnedRoot())
        (void)writePrivateFile(excerptPath(session), head + body, Durability::Cache);
}

void renewExcerpt(Session &session)
{
    if (!session.excerpt() &&
        session.store().journal().lines(SourceKind::Events).size() >= EventsWorthAnExcerpt &&
        (session.outgrewExcerpt() || !loadExcerpt(session)))
        saveExcerpt(session);
}

bool listFitsExcerpt(Session & /*session*/, const Args &args)
{
    const auto query = Query::parse(args.value("query").toString());
    return query && !query->wantsClosed() && !args.flag("all") && !args.has("at") && !args.flag("full") &&
           !args.flag("cards");
}

bool showFitsExcerpt(Session &session, const Args &args)
{
    const std::string ref = args.text("ref");
    const View view(session);
    bool fits = !args.has("at") && hasIssue(session, ref);
    if (const auto issue = findIssue(view.board(), ref); fits && issue) {
        const auto need = [&](std::string_view id) { fits = fits && !session.excerpt()->leavesOut(id); };
        forEachMentionIn(view.board(), **issue, [&](const Mention &mention) { need(mention.ref); });
        for (const Link &link : linksWithRemovals(session)) {
            if (link.from == (*issue)->id || link.to == (*issue)->id)
                need(link.from == (*issue)->id ? link.to : link.from);
        }
    }
    return fits;
}

bool commentFitsExcerpt(Session &session, const Args &args)
{
    // A person is told which relays their comment leans on, and those may be on any issue.
    return !isPerson(session.role()) && hasIssue(session, args.text("ref"));
}

} // namespace dd
