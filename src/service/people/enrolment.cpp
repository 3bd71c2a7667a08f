#include "service/people/enrolment.h"

#include "base/text.h"

#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace dd {

namespace {

std::vector<Member> selfDescribed(const Projection &projection, RecordKind kind)
{
    std::vector<Member> members;
    HashSet<PublicKey> seen;
    for (const Record *record : projection.ledger().ofKind(kind)) {
        if (record->state != Record::Complete || projection.clearance().exclusionOf(record->digest()))
            continue;
        // Each sandbox that has joined with a ticket has left one.
        if (kind == RecordKind::Request && projection.roster().find(record->key))
            continue;
        const FlatJson body = record->body();
        // The first stands, so that the name cannot change between being shown and being approved.
        if (!seen.insert(record->key).second)
            continue;
        members.push_back({record->key, shortened(qs(body.text("name")), 80).toStdString(),
                           std::string(body.text("actor")), roleNamed(body.text("role")), record});
    }
    return members;
}

} // namespace

std::vector<Member> enrolmentRequests(const Projection &projection)
{
    std::vector<Member> requests = selfDescribed(projection, RecordKind::Request);
    std::erase_if(requests, [](const Member &request) { return request.record->body().has("ticket"); });
    return requests;
}

std::vector<Member> claimedRoots(const Projection &projection)
{
    std::vector<Member> roots = selfDescribed(projection, RecordKind::Root);
    std::ranges::move(selfDescribed(projection, RecordKind::TakeOver), std::back_inserter(roots));
    return roots;
}

Result<Member> findMember(const Projection &projection, std::string_view keyOrName)
{
    std::vector<Member> named;
    for (const Member *member : projection.roster().members()) {
        if (hasFingerprint(member->key, keyOrName))
            return *member;
        if (sameIgnoringCase(member->name, keyOrName) && !member->revoked)
            named.push_back(*member);
    }
    // Anyone can ask under any name, so a request goes by its fingerprint alone.
    for (const Member &request : enrolmentRequests(projection)) {
        if (hasFingerprint(request.key, keyOrName))
            return request;
    }
    if (named.size() == 1)
        return named.front();
    return fail(ErrorCode::UnknownMember,
                Msg::tr("No single member or request has the key “%1”.").arg(shortened(qs(keyOrName), 80)),
                Remedy::ListMembers);
}

QString Invitation::text() const
{
    // It comes first, since the workflow's address runs to the end of the line.
    const QString first =
        approvals.isEmpty()
            ? QString()
            : "deaddrop-approvals:" + QString::fromLatin1(QUrl::toPercentEncoding(approvals, ":/@~")) + u',';
    return first + "deaddrop-invite:" + qs(root) + u'@' + url;
}

QString Invitation::approvalsIn(const QString &text)
{
    const Invitation invitation = parse(text);
    return invitation.url.isEmpty() ? text : invitation.approvals;
}

Invitation Invitation::parse(const QString &text)
{
    static const QRegularExpression form("deaddrop-invite:([0-9a-fA-F-]+)@([^\\n]+)");
    static const QRegularExpression approvalsForm("deaddrop-approvals:([^,\\s]+),");
    const auto match = form.match(text);
    if (!match.hasMatch())
        return {text.trimmed().toStdString(), {}};
    return {match.captured(1).toStdString(), match.captured(2).trimmed(),
            QUrl::fromPercentEncoding(approvalsForm.match(text).captured(1).toUtf8())};
}

} // namespace dd
