#include "service/people/copying.h"

#include "base/text.h"
#include "service/session/oneplace.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

/// Records name their project, so the original's exclusions, links and fields have to be signed again.
Result<> carryRecords(Session &original, Session &copy)
{
    const Clearance &before = original.projection().clearance();
    DD_TRY(auto transaction, Transaction::begin(copy));
    std::vector<Digest> excluded;
    for (const Event *event : copy.projection().log().events()) {
        if (before.exclusionOf(event->digest()) || before.isVoid(*event))
            excluded.push_back(event->digest());
    }
    transaction.recordLines(RecordKind::Exclude, excluded, {},
                            JsonWriter()
                                .text("why", "quarantine")
                                .text("reason", Msg::tr("Excluded in the original.").toStdString()));
    if (before.roster().policy().holdsUnsigned)
        transaction.record(RecordKind::Policy, JsonWriter().flag("holdUnsigned", true));
    const Board &board = copy.projection().shared().board();
    for (const IssueRecord &record : original.projection().sharedRecords().latest()) {
        const bool counts =
            !before.isProtected() || before.lineTrustOf(record.record->digest()).trust >= Trust::Cleared;
        const bool hasEnds = record.isAboutGoal() ||
                             (board.node(record.issue) && (record.other.empty() || board.node(record.other)));
        if (counts && !record.value.empty() && hasEnds)
            transaction.addIssueRecord(record);
    }
    return transaction.commit();
}

} // namespace

Result<Founded> startCopy(Session &original)
{
    if (!original.identity().isDefault && !isPerson(original.role()))
        return fail(ErrorCode::NotAllowed, Msg::tr("Only a person may start a project from a copy."));
    const bool isProtected = original.projection().clearance().isProtected();
    DD_CHECK(original.store().reloadSettings());
    if (isProtected && isOwnRepository(original.store(), original.checkout()))
        return fail(ErrorCode::AlreadyProtected,
                    Msg::tr("This is the project's own repository, and not a copy."),
                    Msg::tr("Point its origin at the copy first, or work in a clone of the copy."));

    SessionOptions options = original.options();
    options.as.clear();
    options.startsFromExcerpt = false;
    DD_CHECK(separateCopy(Home(options.home), original.checkout(), original.store().settings().project,
                          original.ids(), options.job));
    DD_TRY(const auto copy, Session::open(options));
    Founded reply{qs(copy->projectId())};
    if (isProtected) {
        DD_TRY(reply.cleared, becomeRootOver(*copy, [&](const Event &event) {
                   return original.projection().cleared().hasApplied(event.digest());
               }));
        reply.root = qs(fingerprintOf(copy->projection().roster().root()));
    }
    DD_CHECK(carryRecords(original, *copy));
    reply.publication = publishDecision(*copy);
    QStringList caveats;
    if (!isProtected && !original.projection().ledger().ofKind(RecordKind::Exclude).empty())
        caveats << Msg::tr(
            "This machine had not joined the original, so what was rejected there is on the board "
            "again. Read it with “deaddrop init --preview” before you protect it.");
    if (QFile::exists(original.checkout().workTree + u'/' + qs(ProjectFilePath)))
        caveats << Msg::tr("The work tree's .epiq/project.json still names the original. For Epiq, delete "
                           "it and run “deaddrop init --epiq”.");
    original.setCaveat(caveats.join(u' '));
    return reply;
}

} // namespace dd
