#include "service/sync/resigning.h"

#include "log/media.h"
#include "service/sync/publishing.h"

#include <QDir>

namespace dd {

namespace {

/// Records name lines by their hashes, in quotes, whichever field they are in.
std::string withSuccessors(std::string text, const HashMap<Digest, Digest> &successors)
{
    constexpr std::size_t Length = 2 * sizeof(Digest);
    for (std::size_t quote = text.find('"'); quote != std::string::npos; quote = text.find('"', quote + 1)) {
        const auto named = digestFromHex(std::string_view(text).substr(quote + 1, Length));
        if (const auto found = named ? successors.find(*named) : successors.end(); found != successors.end())
            text.replace(quote + 1, Length, toHex(found->second));
    }
    return text;
}

} // namespace

std::vector<Line> linesWrittenHere(Store &store)
{
    std::vector<Line> lines;
    for (const auto &[line, wasLost] : store.journal().unpublished()) {
        if (!wasLost)
            lines.push_back(line);
    }
    std::ranges::stable_sort(lines, {}, [](const Line &line) { return line.source->kind; });
    return lines;
}

Resigning::Resigning(Session &session, const SigningKey &key, SyncPause pause, Journal::Lock lock)
    : m_session(session), m_keys{{key.publicKey(), key}}, m_pause(std::move(pause)), m_lock(std::move(lock))
{
}

Result<Resigning> Resigning::begin(Session &session)
{
    DD_TRY(const SigningKey *key, session.signingKey());
    const Result<> fetched = fetchFirst(session);
    DD_TRY(auto pause, SyncPause::begin(session.store(), session.options().job));
    if (pause.isPushInDoubt())
        return fail(
            fetched ? ErrorCode::Failed : fetched.error().code,
            Msg::tr("The last push may have arrived, and the remote has not said, so nothing was changed."),
            fetched ? Msg::tr("Try again.") : fetched.error().message);
    DD_TRY(auto lock, session.store().journal().lock());
    DD_CHECK(session.widen());
    return Resigning(session, *key, std::move(pause), std::move(lock));
}

void Resigning::useOtherKeysHere()
{
    for (const Identity &identity : m_session.keyring().all()) {
        if (const auto key = unlockedKeyOf(identity))
            m_keys.emplace(identity.key, *key);
    }
}

void Resigning::replace(const Line &line, std::string text)
{
    m_texts[*line.digest] = std::move(text);
}

void Resigning::dropImage(const Event &attachment)
{
    const std::string path = imagePathOf(attachment);
    if (std::ranges::count_if(m_session.projection().log().events(), [&](const Event *event) {
            return event->readable() && event->action == Action::AddAttachment && imagePathOf(*event) == path;
        }) == 1)
        m_images.insert(path);
}

Result<> Resigning::commit()
{
    Batch batch;
    HashSet<Digest> erased;
    for (const Line &line : linesWrittenHere(m_session.store())) {
        std::string text = valueOr(m_texts, *line.digest, std::string(line.text));
        const Record *record = m_session.projection().ledger().find(*line.digest);
        if (record)
            text = withSuccessors(std::move(text), m_successors);
        if (m_images.contains(line.source->path))
            erased.insert(*line.digest);
        if (text == line.text)
            continue;
        if (record && !m_keys.contains(record->key))
            return fail(
                ErrorCode::RestsOnIt,
                Msg::tr("Another identity on this machine has since signed something that rests on that "
                        "write, so nothing was changed."),
                Msg::tr("Publish it, and have an owner purge it."));
        m_successors[*line.digest] =
            batch.add(line.source->path, record ? signAgain(m_keys.at(record->key), text) : text);
        erased.insert(*line.digest);
    }
    for (OutboxNote &note : m_notes)
        batch.add(note.path, std::move(note.text));
    // In this order, a crash between the two loses nothing.
    Journal &journal = m_session.store().journal();
    if (!batch.empty())
        DD_CHECK(journal.append(m_lock, Origin::Local, batch.chunks()));
    DD_CHECK(journal.erase(m_lock, [&](const Line &line) { return erased.contains(*line.digest); }));
    m_lock.reset();
    // Git's cache holds the commit that was refused.
    QDir(m_session.store().cacheFolder() + "/repo.git").removeRecursively();
    return m_session.refresh();
}

} // namespace dd
