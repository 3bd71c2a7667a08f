#include "service/people/founding.h"

#include "base/text.h"
#include "service/approvals/setup.h"
#include "service/people/enrolment.h"
#include "service/people/keys.h"
#include "service/session/access.h"
#include "service/session/oneplace.h"
#include "service/sync/publishing.h"
#include "service/view/sharedreader.h"
#include "store/approvalssettings.h"
#include "store/tidying.h"
#include "trust/succession.h"

namespace dd {

namespace {

/// Every line that applies now. Overwritten ones are included, because later lines depend on their effects.
/// A node that hangs from nothing is left out: the preview cannot show it, and a later line could attach it.
Events baselineOf(const Projection &projection)
{
    Events events;
    std::ranges::copy_if(projection.shared().order().sequence(), std::back_inserter(events),
                         [&](const Event *event) {
                             const Board &board = projection.shared().board();
                             const Node *node = board.node(event->node());
                             return projection.shared().hasApplied(*event) &&
                                    (!node || node->deleted || isVisible(board, *node));
                         });
    return events;
}

std::vector<Digest> digestsOf(const Events &events)
{
    std::vector<Digest> digests;
    std::ranges::transform(events, std::back_inserter(digests), &Event::digest);
    return digests;
}

std::string baselineId(const Events &baseline)
{
    return toHex(digestOf(digestsOf(baseline))).substr(0, 32);
}

BaselinePreview previewBaseline(Session &session)
{
    const SharedReader view(session);
    const Events baseline = baselineOf(session.projection());
    BaselinePreview preview{qs(session.projectId()), qs(baselineId(baseline)), std::ssize(baseline)};
    for (const Node *issue : issuesInBoardOrder(view.board(), true)) {
        preview.issues.push_back({issueOf(view, *issue), commentsOf(view, *issue)});
        view.markOwn(preview.issues.back().comments);
    }
    const auto add = [&](const char *kind, std::string_view name, std::string_view description) {
        preview.settings.push_back({kind, qs(name), qs(description)});
    };
    for (const Node *owner : boardsOf(view.board())) {
        add("board", owner->title, owner->description);
        for (const Node *lane : lanesOf(view.board(), *owner))
            add("lane", lane->title, lane->description);
    }
    for (const auto &[kind, table] : {std::pair{"goal", &view.board().goals},
                                      {"tag", &view.board().tags},
                                      {"contributor", &view.board().contributors}}) {
        for (const Label &label : *table)
            add(kind, label.name, label.description);
    }
    return preview;
}

Result<> requireUnprotected(Session &session, bool force)
{
    const auto pinned = session.keyring().pinnedRoot();
    std::vector<Member> roots = claimedRoots(session.projection());
    std::erase_if(roots, [&](const Member &root) { return root.key == session.identity().key; });
    if ((pinned && *pinned != session.identity().key) || (!roots.empty() && !force)) {
        return fail(ErrorCode::AlreadyProtected, Msg::tr("Someone has already protected this project."),
                    pinned ? Remedy::None : Remedy::JoinInstead);
    }
    return {};
}

/// Returns how many lines were cleared.
Result<qint64> becomeRoot(Session &session, Transaction &transaction, const Events &baseline)
{
    // Pinned first: a crash then leaves a pin without a root, which running init again completes.
    DD_CHECK(session.keyring().pin(session.identity().key));
    transaction.actAsFounder();
    transaction.record(RecordKind::Root, identityFields(session.identity().actor));
    std::vector<std::string> actors;
    std::ranges::transform(baseline, std::back_inserter(actors), [](const Event *event) {
        const bool namesAuthor = event->action == Action::AddComment && !event->rankOrAuthor.empty();
        return qs(namesAuthor ? event->rankOrAuthor : event->line.source->actor).left(80).toStdString();
    });
    transaction.recordLines(RecordKind::Baseline, digestsOf(baseline), actors, {});
    Planner planner = transaction.planner();
    if (boardsOf(planner.board()).empty() && baseline.empty())
        planner.startProject();
    else if (!planner.board().contributors.find(planner.actor().id))
        planner.introduce(planner.actor());
    transaction.seal();
    DD_CHECK(transaction.commit());
    return std::ssize(baseline);
}

/// Anyone can write the project file, so it is the root's own record that says which project this is.
Result<> followRootsProject(Session &session, std::string_view fingerprint)
{
    const auto isWanted = [&](const Member &root) { return hasFingerprint(root.key, fingerprint); };
    if (session.keyring().pinnedRoot() || std::ranges::any_of(claimedRoots(session.projection()), isWanted))
        return {};
    for (const Record *record : session.projection().ledger().faulty()) {
        if (record->state == Record::OtherProject &&
            (record->kind == RecordKind::Root || record->kind == RecordKind::TakeOver) &&
            hasFingerprint(record->key, fingerprint) && record->hasValidSignature())
            return session.correctProjectId(std::string(record->body().text("project")));
    }
    return {};
}

Result<PublicKey> chooseRoot(Session &session, const std::optional<QString> &given)
{
    const auto pinned = session.keyring().pinnedRoot();
    if (!given) {
        if (pinned)
            return *pinned;
        return fail(ErrorCode::RootRequired, Msg::tr("Joining needs the root's fingerprint."),
                    Remedy::AskForInvitation);
    }
    const std::string fingerprint = Invitation::parse(*given).root;
    const Roster &roster = session.projection().roster();
    // An invitation outlives a take-over.
    if (pinned && std::ranges::any_of(roster.members(), [&](const Member *member) {
            return roster.wasRoot(member->key) && hasFingerprint(member->key, fingerprint);
        }))
        return *pinned;
    for (const Record *claim : rivalClaims(session.projection().ledger(), roster)) {
        if (hasFingerprint(claim->key, fingerprint))
            return claim->key;
    }
    if (pinned && !hasFingerprint(*pinned, fingerprint)) {
        return fail(ErrorCode::OtherRootPinned,
                    Msg::tr("This machine has pinned another root for this project: %1.")
                        .arg(qs(fingerprintOf(*pinned))));
    }
    for (const Member &root : claimedRoots(session.projection())) {
        if (hasFingerprint(root.key, fingerprint))
            return root.key;
    }
    return fail(ErrorCode::WrongRoot,
                Msg::tr("This project has no root with the fingerprint %1, so nothing was pinned.")
                    .arg(shortened(qs(fingerprint), 60)),
                Msg::tr("Check it with the owner who gave it to you."));
}

/// A revoked key never returns, unless it is a successor whom the root's thief has revoked.
bool needsNewKey(Session &session)
{
    const Projection &projection = session.projection();
    const Member *self = projection.roster().find(session.identity().key);
    return self && self->revoked &&
           (projection.roster().wasRoot(self->key) ||
            !wasNamedSuccessor(projection.ledger(), projection.roster().root(), self->key));
}

} // namespace

Result<std::variant<Founded, BaselinePreview>> initProject(Session &session, const InitProject &request)
{
    if (request.forEpiq && session.checkout().workTree.isEmpty())
        return fail(ErrorCode::Usage,
                    Msg::tr("--epiq writes into a work tree, and this repository is bare."));
    DD_CHECK(requireOwnRepository(session.store(), session.checkout()));
    const Member *self = session.projection().roster().find(session.identity().key);
    Founded reply{qs(session.projectId())};
    // A second baseline would clear all that agents have written since the first.
    const bool wasRoot =
        !session.keyring().pinnedRoot() &&
        std::ranges::count(claimedRoots(session.projection()), session.identity().key, &Member::key) > 0;
    if (wasRoot) {
        DD_CHECK(session.keyring().pin(session.identity().key));
        DD_CHECK(session.refresh());
    } else if (!self || !self->isRoot) {
        // What is cleared should be the whole present board, and someone else may have got there first.
        if (!request.baseline && session.store().settings().remoteIsKnown &&
            !session.options().syncsInBackground)
            (void)syncSession(session);
        DD_CHECK(requireUnprotected(session, request.force));
        if (request.preview)
            return previewBaseline(session);
        DD_TRY(auto transaction, Transaction::begin(session));
        const Events baseline = baselineOf(session.projection());
        if (request.baseline && *request.baseline != baselineId(baseline))
            return fail(ErrorCode::BaselineChanged, Msg::tr("The board has changed since the preview."),
                        Msg::tr("Preview it again."));
        DD_TRY(reply.cleared, becomeRoot(session, transaction, baseline));
    }
    if (request.forEpiq)
        DD_CHECK(writeEpiqFile(session.checkout(), session.store().settings().project));
    reply.root = qs(fingerprintOf(session.projection().roster().root()));
    reply.publication = publishDecision(session);
    return reply;
}

Result<qint64> becomeRootOver(Session &session, const std::function<bool(const Event &)> &isCleared)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    Events baseline;
    std::ranges::copy_if(session.projection().shared().order().sequence(), std::back_inserter(baseline),
                         [&](const Event *event) { return isCleared(*event); });
    return becomeRoot(session, transaction, baseline);
}

Result<PublicKey> pinRoot(Session &session, const std::optional<QString> &given)
{
    if (!session.options().syncsInBackground)
        (void)syncSession(session);
    if (given)
        DD_CHECK(followRootsProject(session, Invitation::parse(*given).root));
    DD_TRY(const auto root, chooseRoot(session, given));
    DD_CHECK(session.keyring().pin(root));
    DD_CHECK(session.refresh());
    // Until now this machine could not tell whose purges count.
    if (!session.projection().clearance().purged().empty())
        DD_CHECK(session.addNote(TidyNote, {}));
    return root;
}

Result<Joined> joinProject(Session &session, const JoinProject &request)
{
    DD_TRY(const auto root, pinRoot(session, request.root));
    DD_CHECK(session.signingKey());
    DD_CHECK(session.refresh());
    if (needsNewKey(session))
        DD_CHECK(replaceKey(session));

    const Identity self = session.identity();
    const auto isKnown = [&] {
        return session.projection().roster().find(self.key) ||
               std::ranges::count(enrolmentRequests(session.projection()), self.key, &Member::key) > 0;
    };
    if (!isKnown()) {
        DD_TRY(auto transaction, Transaction::begin(session));
        // Another process may have asked meanwhile.
        if (!isKnown())
            transaction.record(RecordKind::Request,
                               identityFields(self.actor).text("role", nameOf(request.role)));
        DD_CHECK(transaction.commit());
    }
    Joined joined{qs(session.projectId()), qs(fingerprintOf(root)), qs(fingerprintOf(self.key)),
                  qs(self.actor.name),     session.role(),          request.role,
                  publishDecision(session)};
    const QString approvals = Invitation::parse(request.root.value_or("")).approvals;
    const Role role = session.role() == Role::None ? request.role : session.role();
    if (!approvals.isEmpty() && (isPerson(role) || role == Role::Gatekeeper)) {
        const Result<> set = adoptApprovalsRemote(session, approvals);
        if (set)
            joined.approvals = approvals;
        else
            session.addCaveat(
                Msg::tr("The invitation's approvals remote was not set. %1").arg(set.error().explanation()));
    }
    // From now on, not from its enrolment, which a pusher could withhold.
    if (request.role == Role::Gatekeeper && !self.isDefault && session.role() == Role::None)
        DD_CHECK(session.keyring().markGatekeeper(self.actor.name));
    return joined;
}

Result<Invitation> invite(Session &session)
{
    const auto root = session.keyring().pinnedRoot();
    if (!root)
        return fail(ErrorCode::NoRoot, Msg::tr("This machine has not joined the project."), Remedy::PinRoot);
    const auto approvals =
        ApprovalsSettings::load(session.store().folder()).value_or(ApprovalsSettings()).remote;
    return Invitation{fingerprintOf(*root), session.store().settings().remote.shown(),
                      approvals && isMachinesUser(session) ? approvals->shown() : QString()};
}

} // namespace dd
