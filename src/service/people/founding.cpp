#include "base/text.h"
#include "service/issues/issuepage.h"
#include "service/operation/catalogue.h"
#include "service/people/enrolment.h"
#include "service/sync/publishing.h"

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

QJsonObject previewBaseline(Session &session)
{
    const SharedReader view(session);
    const Events baseline = baselineOf(session.projection());
    QJsonArray issues;
    for (const Node *issue : issuesInBoardOrder(view.board(), true)) {
        QJsonObject json = issueJson(view, *issue);
        json["comments"] = commentsJson(view, *issue);
        issues << json;
    }
    QJsonArray settings;
    const auto add = [&](const char *kind, std::string_view name, std::string_view description) {
        settings << QJsonObject{{"kind", kind}, {"name", qs(name)}, {"description", qs(description)}};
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
    return {{"project", qs(session.projectId())},
            {"preview", true},
            {"baseline", qs(baselineId(baseline))},
            {"events", static_cast<qint64>(baseline.size())},
            {"issues", issues},
            {"settings", settings}};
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

/// Returns how many lines were cleared as a baseline.
Result<std::size_t> becomeRoot(Session &session, const Args &args)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    const Events baseline = baselineOf(session.projection());
    if (args.has("baseline") && args.text("baseline") != baselineId(baseline))
        return fail(ErrorCode::BaselineChanged, Msg::tr("The board has changed since the preview."),
                    Msg::tr("Preview it again."));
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
    if (baseline.empty())
        planner.startProject();
    else if (!planner.board().contributors.find(planner.actor().id))
        planner.introduce(planner.actor());
    transaction.seal();
    DD_CHECK(transaction.commit());
    return baseline.size();
}

Reply initProject(Session &session, const Args &args)
{
    if (args.flag("epiq") && session.checkout().workTree.isEmpty())
        return fail(ErrorCode::Usage,
                    Msg::tr("--epiq writes into a work tree, and this repository is bare."));
    const Member *self = session.projection().roster().find(session.identity().key);
    QJsonObject reply{{"project", qs(session.projectId())}};
    if (!self || !self->isRoot) {
        // What is cleared should be the whole present board, and someone else may have got there first.
        if (!args.has("baseline") && session.store().settings().remoteIsKnown &&
            !session.options().syncsInBackground)
            (void)syncSession(session);
        DD_CHECK(requireUnprotected(session, args.flag("force")));
        if (args.flag("preview"))
            return previewBaseline(session);
        DD_TRY(const auto cleared, becomeRoot(session, args));
        reply["cleared"] = static_cast<qint64>(cleared);
    }
    if (args.flag("epiq"))
        DD_CHECK(writeEpiqFile(session.checkout(), session.store().settings().project));
    reply["root"] = qs(fingerprintOf(session.identity().key));
    return publishDecision(session, reply);
}

Result<PublicKey> chooseRoot(Session &session, const Args &args)
{
    const auto pinned = session.keyring().pinnedRoot();
    if (!args.has("root")) {
        if (pinned)
            return *pinned;
        return fail(ErrorCode::RootRequired, Msg::tr("Joining needs the root's fingerprint."),
                    Remedy::AskForInvitation);
    }
    const std::string fingerprint = Invitation::parse(args.value("root").toString()).root;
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

Reply joinProject(Session &session, const Args &args)
{
    if (!session.options().syncsInBackground)
        (void)syncSession(session);
    DD_TRY(const auto root, chooseRoot(session, args));
    DD_CHECK(session.keyring().pin(root));
    DD_TRY(auto transaction, Transaction::begin(session));
    const Identity self = session.identity();
    const bool asked =
        std::ranges::count(enrolmentRequests(session.projection()), self.key, &Member::key) > 0;
    const std::string role = args.optionalText("role").value_or("agent");
    if (!asked && !session.projection().roster().find(self.key))
        transaction.record(RecordKind::Request, identityFields(self.actor).text("role", role));
    DD_CHECK(transaction.commit());
    QJsonObject reply = publishDecision(session, {{"project", qs(session.projectId())},
                                                  {"root", qs(fingerprintOf(root))},
                                                  {"key", qs(fingerprintOf(self.key))},
                                                  {"name", qs(self.actor.name)},
                                                  {"role", qs(nameOf(session.role()))},
                                                  {"wants", qs(role)}});
    // From now on, not from its enrolment, which a pusher could withhold.
    if (role == "gatekeeper" && !self.isDefault && session.role() == Role::None)
        DD_CHECK(session.keyring().markGatekeeper(self.actor.name));
    return reply;
}

Reply invite(Session &session, const Args & /*none*/)
{
    const auto root = session.keyring().pinnedRoot();
    if (!root)
        return fail(ErrorCode::NoRoot, Msg::tr("This machine has not confirmed the project's root."),
                    Remedy::PinRoot);
    const Invitation invitation{fingerprintOf(*root), session.store().settings().remote.shown()};
    return QJsonObject{
        {"invitation", invitation.text()}, {"root", qs(invitation.root)}, {"url", invitation.url}};
}

} // namespace

Operations foundingOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"init",
         "Create a project, or protect an existing Epiq board, with you as its root",
         Access::NotGatekeeper,
         {{"epiq", Flag, Option, "Also write .epiq/project.json into the work tree, for Epiq to find"},
          {"preview", Flag, Option,
           "Only show the existing content that would be cleared for the gatekeeper"},
          {"baseline", Word, Option,
           "Go ahead only if the board is still the one with this id from --preview"},
          {"force", Flag, Option, "Go ahead although another key claims to be the root"}},
         initProject},
        {"join",
         "Pin the project's root on this machine, and ask to be enrolled",
         Access::NotGatekeeper,
         {{"root", Word, Option, "The root's fingerprint, or an invitation; required without a terminal"},
          {"role", Word, Option, "The role to ask for (default: agent)",
           "agent|auditor|gatekeeper|approver|owner"}},
         joinProject},
        {"invite", "Print an invitation for another machine or person", Access::NotGatekeeper, {}, invite},
    };
}

} // namespace dd
