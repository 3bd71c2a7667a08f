#include "service/importing/importrecords.h"

#include "base/parallel.h"
#include "base/text.h"
#include "trust/lineweigher.h"

namespace dd {

namespace {

/// Under keys that are made for the occasion and then forgotten, since a person's own would clear them. There
/// are several for many records, which can then be signed side by side.
void signIssueRecords(Session &session, Transaction &transaction, std::span<const IssueRecord> records,
                      std::vector<Digest> &written)
{
    constexpr std::size_t RecordsOfAKey = 4096;
    std::deque<SigningKey> keys;
    for (Seed seed; keys.size() * RecordsOfAKey < records.size(); keys.emplace_back(seed))
        session.options().clock.random(seed);
    const RecordBook &book = session.projection().proposedRecords();
    const std::int64_t now = session.now();
    std::vector<std::string> lines(records.size());
    inParallel(records.size(), RecordsOfAKey, [&](std::size_t begin, std::size_t end) {
        ChainPosition position;
        for (std::size_t i = begin; i < end; ++i) {
            const IssueRecord *earlier = book.find(records[i].key());
            lines[i] = signRecord(keys[begin / RecordsOfAKey], session.projectId(), position, records[i].kind,
                                  std::max(now, earlier ? earlier->record->time + 1 : 0), records[i].body());
        }
    });
    std::string path;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (i % RecordsOfAKey == 0)
            path = recordLogPath(keys[i / RecordsOfAKey].publicKey());
        written.push_back(transaction.note(path, std::move(lines[i])));
    }
}

/// Adds the imports that these issues still wait in.
std::vector<Digest> withImportsAwaiting(std::vector<Digest> runs, const Projection &projection,
                                        const Nodes &issues)
{
    for (const Node *issue : issues) {
        const Digest &creation = issue->created->digest();
        if (const ImportRun *review = projection.imports().reviewOf(creation);
            review && projection.clearance().isUndecided(creation) &&
            !contains(runs, review->record->digest()))
            runs.push_back(review->record->digest());
    }
    return runs;
}

} // namespace

void ImportLines::take(ImportPlan &plan)
{
    if (records.empty())
        records.swap(plan.records);
    std::ranges::move(plan.events.take(), std::back_inserter(events));
    std::ranges::move(std::exchange(plan.records, {}), std::back_inserter(records));
    std::ranges::move(std::exchange(plan.borrowed, {}), std::back_inserter(borrowed));
    joins = plan.joins;
    images.merge(plan.images);
}

void recordImport(Session &session, Transaction &transaction, ImportLines lines)
{
    const Projection &projection = session.projection();
    for (const IssueRecord &record : lines.records) {
        for (const std::string &end : {record.issue, record.other}) {
            if (const Node *issue = projection.proposed().board().node(end))
                lines.touched.push_back(issue);
        }
    }
    std::vector<Digest> written = std::move(lines.borrowed);
    const std::string path = eventLogPath(derivedActorId(ImporterName), ImporterName);
    for (std::string &line : lines.events)
        written.push_back(transaction.note(path, std::move(line)));
    signIssueRecords(session, transaction, lines.records, written);
    for (auto &[name, bytes] : lines.images)
        transaction.addMedia(name, std::move(bytes));

    const Digest run = transaction.record(
        RecordKind::Import,
        JsonWriter()
            .text("file", shortened(lines.file, 100).toStdString())
            .text("format", lines.format.toStdString())
            .text("digest", toHex(lines.digest))
            .number("created", lines.created)
            .number("updated", lines.updated)
            .digests("joins", withImportsAwaiting(lines.joins, projection, lines.touched)));
    const JsonWriter ofRun = JsonWriter().text("run", toHex(run));
    transaction.recordLines(RecordKind::Import, written, {}, ofRun);
    // An excerpt that has one issue reads its whole record.
    constexpr std::size_t IssuesInARecord = 500;
    for (std::span rest(lines.origins); !rest.empty();) {
        const auto some = rest.first(std::min(IssuesInARecord, rest.size()));
        transaction.record(RecordKind::Import, JsonWriter(ofRun).merge(originFields(some)));
        rest = rest.subspan(some.size());
    }
}

} // namespace dd
