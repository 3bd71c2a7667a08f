#include "service/write/transaction.h"

#include "service/session/access.h"
#include "service/session/oneplace.h"
#include "service/write/adoption.h"
#include "service/write/coverage.h"
#include "service/write/meaning.h"

namespace dd {

namespace {

/// The `after` of a person's seal whose first line is `line`: nothing unless that continues the log from a
/// line that no person wrote.
JsonWriter anchorFor(const Projection &projection, const std::string &line)
{
    const Events &sequence = projection.shared().order().sequence();
    EventArena arena;
    if (sequence.empty() || parseEvent({line}, arena).parent != sequence.back()->id)
        return {};
    const Event *last = lastOfPeople(projection);
    return last && last != sequence.back() ? JsonWriter().digests("after", {&last->digest(), 1})
                                           : JsonWriter();
}

} // namespace

Transaction::Transaction(Session &session, const SigningKey &key, Journal::Lock lock)
    : m_session(session), m_key(key), m_lock(std::move(lock)),
      m_position(session.projection().clearance().positionFor(key.publicKey()))
{
}

Result<Transaction> Transaction::begin(Session &session)
{
    DD_TRY(auto transaction, beginEvenIfRevoked(session));
    if (const Member *self = session.projection().roster().find(session.identity().key);
        self && self->revoked)
        return fail(ErrorCode::NotAllowed,
                    Msg::tr("This identity's key has been revoked, so nothing that it writes counts."),
                    Msg::tr("Stop working here. To go on, run “deaddrop join”, which makes a new key for an "
                            "owner to enrol."));
    return transaction;
}

Result<Transaction> Transaction::beginEvenIfRevoked(Session &session)
{
    DD_TRY(const SigningKey *key, session.signingKey());
    DD_TRY(auto lock, session.store().journal().lock());
    DD_CHECK(session.refresh());
    DD_CHECK(checkAccess(session, Access::NotGatekeeper));
    DD_CHECK(requireOwnRepository(session.store(), session.checkout()));
    return Transaction(session, *key, std::move(lock));
}

EventWriter &Transaction::events()
{
    if (!m_events)
        m_events =
            std::make_unique<EventWriter>(m_session.ids(), m_session.projection().shared().order().edge());
    return *m_events;
}

Planner Transaction::planner()
{
    Planner planner(m_session.projection().shared().board(), events(), m_session.identity().actor);
    if (isPerson(m_session.role()))
        planner.alsoCompareWith(m_session.projection().cleared().board());
    planner.rankWith(ranker());
    return planner;
}

std::shared_ptr<Ranker> Transaction::ranker()
{
    const Projection &projection = m_session.projection();
    if (!m_ranker && isPerson(m_session.role()))
        m_ranker = std::make_shared<Ranker>(projection.shared().board(), projection.cleared().board(),
                                            std::bind_front(&Projection::wasReranked, &projection));
    else if (!m_ranker)
        m_ranker = std::make_shared<Ranker>(projection.shared().board());
    return m_ranker;
}

void Transaction::recordRanksForCleared()
{
    for (const auto &[parent, children] :
         m_ranker ? m_ranker->ranksForCleared() : std::map<std::string, RankedIds>()) {
        std::vector<std::string> ids;
        std::vector<std::string> ranks;
        std::ranges::transform(children, std::back_inserter(ids), &RankedId::id);
        std::ranges::transform(children, std::back_inserter(ranks), &RankedId::rank);
        record(RecordKind::Rank,
               JsonWriter().text("parent", parent).texts("issues", ids).texts("ranks", ranks));
    }
}

std::vector<Digest> Transaction::seal(const JsonWriter &fields)
{
    return sealAs(m_session.identity().actor, events().take(), fields);
}

std::vector<Digest> Transaction::sealAs(const Actor &actor, std::vector<std::string> lines,
                                        const JsonWriter &fields, std::span<const Digest> records)
{
    const std::string path = eventLogPath(actor.id, actor.name);
    std::vector<Digest> digests;
    digests.reserve(lines.size());
    JsonWriter sealed = fields;
    if (isPerson(m_session.role()) && !lines.empty())
        sealed.merge(anchorFor(m_session.projection(), lines.front()));
    const bool isPersons = isPerson(m_session.role()) && actor.id == m_session.identity().actor.id;
    for (std::string &line : lines) {
        if (isPersons)
            m_personsEvents->adopt(line, path);
        digests.push_back(m_batch.add(path, std::move(line)));
    }
    digests.insert(digests.end(), records.begin(), records.end());
    recordLines(RecordKind::Seal, digests, {}, sealed);
    return digests;
}

Digest Transaction::record(RecordKind kind, const JsonWriter &body, std::optional<std::int64_t> time)
{
    m_vouches = m_vouches || hasTrait(kind, RecordTraits::Vouches);
    JsonWriter fields = body;
    if (m_part != 0)
        fields.number("part", std::exchange(m_part, 2));
    // A ticket's keys share one file, or each sandbox would add to every later commit's tree.
    const Member *self = m_session.projection().roster().find(m_key.publicKey());
    return m_batch.add(
        recordLogPath(self ? self->key : m_key.publicKey()),
        signRecord(m_key, m_session.projectId(), m_position, kind, time.value_or(m_session.now()), fields));
}

void Transaction::recordLines(RecordKind kind, std::span<const Digest> lines,
                              std::span<const std::string> authors, const JsonWriter &body)
{
    for (std::size_t first = 0; first < lines.size(); first += MostLinesInARecord) {
        const std::size_t count = std::min(MostLinesInARecord, lines.size() - first);
        JsonWriter fields = body;
        fields.digests("lines", lines.subspan(first, count));
        if (!authors.empty())
            fields.texts("authors", authors.subspan(first, count));
        record(kind, fields);
    }
}

Digest Transaction::addIssueRecord(const IssueRecord &change)
{
    const auto [entry, isFirst] = m_recordTimes.try_emplace(change.key(), -1);
    std::int64_t &time = entry->second;
    if (const IssueRecord *earlier =
            isFirst ? m_session.projection().sharedRecords().find(entry->first) : nullptr)
        time = earlier->record->time;
    time = std::max(m_session.now(), time + 1);
    m_issueRecords.push_back(change);
    return record(change.kind, change.body(), time);
}

void Transaction::addMedia(std::string_view name, std::string bytes)
{
    const std::string path = std::string(MediaFolder).append(name);
    // A file that the branch has would not change it, and so would never be seen as published.
    if (std::ranges::none_of(m_session.store().journal().lines(SourceKind::Media),
                             [&](const Line &file) { return file.source->path == path; }))
        m_batch.add(path, std::move(bytes));
}

void Transaction::stopFirstVersion()
{
    const Digest noLine = digestOf(m_session.ids().fresh());
    record(RecordKind::Seal, JsonWriter().flag("upgrade", true).digests("lines", {&noLine, 1}));
}

void Transaction::actAsFounder()
{
    const Record *previous = m_session.projection().ledger().find(m_position.prev);
    m_position.clock = (previous ? previous->clock : 0) + 1;
}

Result<> Transaction::commit()
{
    recordRanksForCleared();
    for (const Chunk &chunk : m_batch.chunks()) {
        if (std::ranges::any_of(chunk.entries,
                                [](const Entry &entry) { return entry.text.size() > LongestLine; }))
            return fail(ErrorCode::TooLong,
                        Msg::tr("This change needs a line of over 32 MiB, which other machines "
                                "would set aside, so nothing was written."));
    }
    DD_CHECK(requireNothingAdoptedUnseen(m_session.projection(), m_personsEvents->events(), m_followsReview));
    if (!m_followsReview)
        DD_CHECK(requireSameMeaning(m_session.projection(), m_personsEvents->events()));
    const auto running = isPerson(m_session.role()) ? runningOrders(m_session) : std::vector<std::string>();
    DD_CHECK(m_session.requireEnough());
    const bool wasCut = m_session.store().journal().endsInCutWrite();
    if (!m_batch.empty())
        DD_CHECK(m_session.store().journal().append(m_lock, Origin::Local, m_batch.chunks()));
    m_lock.reset();
    DD_CHECK(m_session.refresh());
    if (isPerson(m_session.role()) && (m_vouches || !m_issueRecords.empty()))
        m_session.setCaveat(m_session.withEnough(
            [this] { return caveatAbout(m_session, m_personsEvents->events(), m_issueRecords); }));
    else if (m_vouches && m_session.role() == Role::None &&
             m_session.projection().roster().policy().holdsUnsigned)
        m_session.setCaveat(Msg::tr(
            "This identity is not a member, so its write stays off the board until a person approves it."));
    if (!running.empty())
        m_session.addCaveat(m_session.withEnough([&] { return caveatAboutMandates(m_session, running); }));
    if (wasCut)
        m_session.setCaveat(QString(cutWriteNotice() + u' ' + m_session.takeCaveat()).trimmed());
    return {};
}

Result<> writeEvents(Session &session, const std::function<Result<>(Planner &)> &work)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    Planner planner = transaction.planner();
    DD_CHECK(work(planner));
    transaction.seal();
    return transaction.commit();
}

JsonWriter identityFields(const Actor &actor)
{
    return JsonWriter().text("name", actor.name).text("actor", actor.id);
}

} // namespace dd
