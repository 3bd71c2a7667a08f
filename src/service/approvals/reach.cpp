#include "service/approvals/reach.h"

#include "base/files.h"
#include "base/text.h"
#include "store/approvalssettings.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace dd {

namespace {

constexpr std::string_view KitReachNote = "private/kit-reach";

/// A kit's grant is a host and a path, and one repository often has an https and an ssh port.
QString hostAndPathOf(const Remote &remote)
{
    static const QRegularExpression port(R"(^([^/]*):\d+/)");
    return remote.destination().replace(port, "\\1/");
}

bool leadsTo(const QString &place, const Remote &approvals)
{
    const Remote reached = Remote::fromAddress(place, {});
    if (reached.isFolder() || approvals.isFolder())
        return QString(approvals.url + u'/').startsWith(reached.url + u'/');
    return hostAndPathOf(reached) == hostAndPathOf(approvals);
}

/// The places of the last kit that was made here under each name.
std::map<QString, QStringList> latestKits(const Session &session)
{
    std::map<QString, QStringList> kits;
    for (const Line &line : session.notes(KitReachNote)) {
        const QJsonObject note = parseJsonObject(line.text);
        kits[note["name"].toString()] = note["places"].toVariant().toStringList();
    }
    return kits;
}

bool isRevokedName(const Roster &roster, const QString &name)
{
    std::vector<const Member *> namesakes = roster.members();
    std::erase_if(namesakes, [&](const Member *member) { return qs(member->name) != name; });
    return !namesakes.empty() && std::ranges::all_of(namesakes, &Member::revoked);
}

tl::unexpected<Error> withinReach(const QString &agent, const Remote &approvals)
{
    return fail(ErrorCode::BadRemote,
                Msg::tr("The kit of %1 lets its sandbox reach %2, so that cannot be the approvals remote.")
                    .arg(agent, approvals.shown()),
                Remedy::SetApprovals);
}

} // namespace

Result<> requireOutOfReach(const Session &session, const Remote &approvals)
{
    const Remote &workflow = session.store().settings().remote;
    for (const Remote &own :
         {workflow, Remote{workflow.url}, session.checkout().remote(), session.checkout().itself()}) {
        if (own.destination() == approvals.destination())
            return fail(ErrorCode::BadRemote,
                        Msg::tr("%1 is the workflow repository, which sandboxes reach, so it cannot be the "
                                "approvals remote.")
                            .arg(approvals.shown()),
                        Msg::tr("Create a second repository, which only the gatekeeper's host and the "
                                "approvers can reach."));
    }
    const Roster &roster = session.projection().roster();
    for (const Record *record : session.projection().ledger().ofKind(RecordKind::Declare)) {
        const Member *agent =
            roster.powerOf(*record) == Role::Owner ? roster.find(record->keyUnder("member")) : nullptr;
        const FlatJson body = record->body();
        const auto isIt = [&](std::string_view grant) { return leadsTo("https://" + qs(grant), approvals); };
        if (agent && !agent->revoked &&
            (std::ranges::any_of(body.texts("push"), isIt) || std::ranges::any_of(body.texts("read"), isIt)))
            return withinReach(qs(agent->name), approvals);
    }
    for (const auto &[agent, places] : latestKits(session)) {
        if (!isRevokedName(roster, agent) &&
            std::ranges::any_of(places, [&](const QString &place) { return leadsTo(place, approvals); }))
            return withinReach(agent, approvals);
    }
    return {};
}

Result<> requireApprovalsNotAmong(const Session &session, const QStringList &places)
{
    DD_TRY(const auto settings, ApprovalsSettings::load(session.store().folder()));
    if (!settings.remote ||
        std::ranges::none_of(places, [&](const QString &place) { return leadsTo(place, *settings.remote); }))
        return {};
    return fail(
        ErrorCode::BadUrl,
        Msg::tr("%1 is the approvals remote, which no sandbox may reach.").arg(settings.remote->shown()));
}

Result<> noteKitReach(Session &session, const QString &name, const QStringList &places)
{
    return latestKits(session)[name] == places
               ? Result<>()
               : session.addNote(KitReachNote,
                                 {{"name", name}, {"places", QJsonArray::fromStringList(places)}});
}

} // namespace dd
