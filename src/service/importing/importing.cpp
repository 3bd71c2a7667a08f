#include "service/importing/importing.h"

#include "base/files.h"
#include "base/text.h"
#include "interchange/trackerfile.h"
#include "service/gate/importadoption.h"
#include "service/importing/importplanner.h"
#include "service/importing/wording.h"
#include "service/inbox/items.h"

#include <QFileInfo>

namespace dd {

namespace {

Result<ForeignTracker> readFile(const ImportIssues &request, std::int64_t now, Digest &digest)
{
    constexpr qint64 LargestImport = qint64(256) << 20;
    const QFileInfo file(request.file);
    if (!file.isFile() || !file.isReadable())
        return fail(ErrorCode::NoFile, Msg::tr("There is no file %1 that can be read.").arg(file.filePath()));
    if (file.size() > LargestImport)
        return fail(ErrorCode::TooLarge, Msg::tr("The file is over 256 MiB."),
                    Msg::tr("Import it in parts."));
    const QByteArray bytes = readSmallFile(file.filePath(), LargestImport);
    digest = digestOf(viewOf(bytes));
    DD_TRY(auto tracker, readForeignTracker(bytes, {request.columns, now}));
    if (!request.preview || !request.mayLackTitles)
        DD_CHECK(requireTitles(tracker));
    return tracker;
}

Result<const Node *> firstLaneFor(Session &session, const ImportIssues &request)
{
    const Projection &projection = session.projection();
    const Board &board = projection.proposed().board();
    if (request.lane)
        return findLane(board, *request.lane);
    // Not one that an agent has put first.
    const auto approved =
        defaultLane(projection.clearance().isProtected() ? projection.cleared().board() : board);
    const Node *same = approved ? board.node((*approved)->id) : nullptr;
    return same && same->kind == NodeKind::Lane && isVisible(board, *same) ? same : defaultLane(board);
}

/// Says where the latest import that has one of these issues waiting can be reviewed.
void findReview(Session &session, const HashSet<std::string> &issues, Imported &reply)
{
    const InboundRelay *latest = nullptr;
    for (const InboxItem &item : InboxItems::of(session).all()) {
        const auto *const *relay = std::get_if<const InboundRelay *>(&item.subject);
        if (!relay || (latest && latest->time > (*relay)->time) ||
            std::ranges::none_of((*relay)->parts, [&](const InboundRelay &part) {
                return issues.contains(std::string(part.issue));
            }))
            continue;
        latest = *relay;
        reply.entry = qs(item.key);
        reply.needsPerson = item.urgent;
    }
    if (!latest)
        return;
    const RelaySnapshot snapshot = RelaySnapshot::of(session.projection(), *latest);
    reply.relay = qs(snapshot.id());
    if (restsOnOthers(session.projection(), *latest))
        reply.warnings << Msg::tr("It uses something that nobody has approved, such as an agent's goal. "
                                  "That passes with it, and its review shows it.");
    rememberSnapshots(session, {&snapshot, 1});
}

/// The import is saved by now, so a failure here is only a warning. Returns whether anything still waits.
bool adopt(AsPerson person, const ImportIssues &request, const VouchedFile &file, Imported &reply)
{
    person.session().options().job.report(Msg::tr("Adopting…"));
    const Result<AdoptedUnseen> adopted = adoptUnseen(person, file, request.onlyOpen);
    if (!adopted) {
        reply.warnings << Msg::tr("It is imported, but not adopted. %1").arg(adopted.error().text());
        return true;
    }
    reply.adopted = adopted->issues;
    if (adopted->held > 0)
        reply.warnings << Msg::tr(
                              "Issues that were not adopted: %1. The scanner marks their text, they have "
                              "text from an earlier file, or they "
                              "depend on such an issue or on something unapproved. Review them in the inbox.")
                              .arg(adopted->held);
    const Board &cleared = person.session().projection().cleared().board();
    const Board &board = person.session().projection().proposed().board();
    const auto others = std::ranges::count_if(file.issues, [&](const std::string &id) {
        const Node *issue = board.node(id);
        return issue && !issue->deleted && !cleared.node(id) &&
               !person.session().projection().imports().reviewOf(issue->created->digest());
    });
    if (others > 0)
        reply.warnings << Msg::tr("Issues that were imported by an agent or by an earlier version, and are "
                                  "approved one by one in the inbox: %1.")
                              .arg(others);
    return adopted->held > 0 || request.onlyOpen;
}

} // namespace

Result<Imported> importIssues(Session &session, const ImportIssues &request)
{
    if (request.onlyOpen && !request.adopt)
        return fail(ErrorCode::Usage, Msg::tr("--only-open goes with --adopt, so nothing was imported."));
    const Result<AsPerson> person = AsPerson::check(session, "import --adopt");
    if (request.adopt)
        DD_CHECK(person);
    session.options().job.report(Msg::tr("Reading the file…"));
    VouchedFile file;
    DD_TRY(const ForeignTracker tracker, readFile(request, session.now(), file.digest));
    DD_CHECK(session.options().job.proceed());

    std::optional<Transaction> transaction;
    if (!request.preview) {
        DD_TRY(Transaction begun, Transaction::begin(session));
        transaction.emplace(std::move(begun));
    }
    DD_TRY(const Node *lane, firstLaneFor(session, request));
    DD_TRY(auto plan, planImport(session, request, tracker, *lane));
    Imported reply = std::move(plan.reply);
    if (!transaction)
        return reply;
    file.issues = std::move(plan.issues);
    file.has = [&tracker, words = std::optional<QSet<QString>>()](std::string_view text) mutable {
        if (!words)
            words = wordsIn(tracker);
        return words->contains(qs(text).toLower());
    };
    plan.lines.digest = file.digest;
    if (reply.bringsAnything)
        recordImport(session, *transaction, std::move(plan.lines));
    DD_CHECK(transaction->commit());
    if (person && (!request.adopt || adopt(*person, request, file, reply)))
        findReview(session, file.issues, reply);
    return reply;
}

} // namespace dd
