#include "base/text.h"
#include "service/gate/decisions.h"
#include "service/gate/relaypresenter.h"
#include "service/operation/catalogue.h"
#include "service/sync/publishing.h"

namespace dd {

namespace {

Reply listRelays(Session &session, const Args &args)
{
    RelayPresenter presenter(session);
    QJsonArray relays;
    // Drafts may hold secrets, so they are for the people at this machine alone.
    if (isPerson(session.role())) {
        for (const auto &drafts : outboundRelays(session))
            relays << presenter.present(drafts);
    }
    const std::vector<InboundRelay> inbound = findRelays(session.projection());
    for (const bool urgent : {true, false}) {
        auto surplus = std::ranges::count(inbound, urgent, &InboundRelay::urgent) -
                       args.number("limit", std::ssize(inbound));
        for (const InboundRelay &relay : inbound) {
            if (relay.urgent == urgent && surplus-- <= 0 && (urgent || !args.flag("urgent")))
                relays << presenter.present(relay);
        }
    }
    presenter.remember();
    return relays;
}

Reply decided(Session &session, std::span<const RelaySnapshot> snapshots)
{
    return publishDecision(session, {{"decided", static_cast<int>(snapshots.size())}});
}

/// `--text` stands for the edit of a relay's last comment or description, or else its title.
Result<std::string> mainTextKey(Session &session, std::span<const RelaySnapshot> snapshots)
{
    DD_TRY(const auto relays, listRelays(session, Args({})));
    QString key;
    for (const auto &relay : relays.toArray()) {
        if (snapshots.size() != 1 || relay.toObject()["id"].toString() != qs(snapshots.front().id()))
            continue;
        for (const auto &row : relay.toObject()["changes"].toArray()) {
            const QString field = row.toObject()["field"].toString();
            if (!field.isEmpty() && (field != "title" || key.isEmpty()))
                key = row.toObject()["key"].toString();
        }
    }
    if (key.isEmpty()) {
        return fail(ErrorCode::Usage,
                    Msg::tr("--text needs one relay that has text and has not changed since it was listed."),
                    Msg::tr("List the relays again."));
    }
    return key.toStdString();
}

Reply approve(Session &session, const Args &args)
{
    DD_TRY(const auto snapshots, findSnapshots(session, args.words("id")));
    Approval approval{.overrideReason = args.text("override")};
    for (const std::string &edit : args.words("edit")) {
        const auto split = std::min(edit.find('='), edit.size());
        approval.edits[edit.substr(0, split)] = edit.substr(std::min(split + 1, edit.size()));
    }
    if (args.has("text")) {
        DD_TRY(const auto key, mainTextKey(session, snapshots));
        approval.edits[key] = args.text("text");
    }
    DD_CHECK(approveRelays(session, snapshots, approval));
    return decided(session, snapshots);
}

Reply reject(Session &session, const Args &args)
{
    DD_TRY(const auto snapshots, findSnapshots(session, args.words("id")));
    DD_CHECK(rejectRelays(session, snapshots, args.text("reason")));
    return decided(session, snapshots);
}

} // namespace

Operations relayOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param ids{"id", Words, Required, "Relay ids; each stands for exactly the lines that were listed"};
    return {
        {"relay list",
         "List every undecided relay: the outbox, then what needs a person, then quiet activity",
         Access::NotGatekeeper,
         {{"urgent", Flag, Option, "Leave out quiet activity"},
          {"limit", Number, Option, "Only the newest so many that need a person, and so many quiet ones"}},
         listRelays},
        {"relay approve",
         "Let relays through the gate",
         Access::Person,
         {ids,
          {"text", Text, Option, "Send this wording instead of the relay's last comment or description"},
          {"edit", Words, Option, "KEY=TEXT: send this wording instead of the change with that key"},
          {"override", Text, Option,
           "Approve without the auditors' passes that policy wants, for this reason"}},
         approve},
        {"relay reject",
         "Refuse relays",
         Access::Person,
         {ids, {"reason", Text, Option, "Why; the author can read it"}},
         reject},
    };
}

} // namespace dd
