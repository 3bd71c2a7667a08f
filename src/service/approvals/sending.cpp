#include "service/approvals/sending.h"

#include "base/files.h"
#include "base/text.h"
#include "intent/folding.h"
#include "intent/grouping.h"
#include "intent/showntext.h"
#include "service/mandates/watching.h"
#include "service/session/hostsecrets.h"
#include "service/session/outbox.h"
#include "trust/envelope.h"

#include <QJsonArray>

namespace dd {

namespace {

/// The rest is for the readers' keys, the secrets and the alarms.
constexpr std::size_t RoomInALetter = LargestEnvelope - (512 << 10);

std::vector<Draft> draftsToSend(Session &session, const PublicKey &gatekeeper, std::int64_t heard)
{
    // Whoever was revoked before a draft was written must not get it, so it waits for a sync that began after
    // it.
    std::vector<Draft> drafts = readDrafts(session, WhichDrafts::Waiting);
    std::erase_if(drafts, [&](const Draft &draft) { return draft.author != gatekeeper; });
    drafts.erase(
        std::ranges::find_if(
            drafts, [&](const Draft &draft) { return draft.time > heard && draft.time <= session.now(); }),
        drafts.end());
    return drafts;
}

Result<QJsonObject> secretsHeldBy(const Session &session, const std::vector<Draft> &drafts)
{
    DD_TRY(const auto secrets, HostSecrets::load(Home(session.options().home)));
    QStringList names;
    // Unfolded too, since a relay that was listed before a secret was edited out can still be approved.
    for (const std::vector<Draft> &relay : groupDrafts(drafts))
        names << secrets.foundIn(shownTextOf(foldDrafts(relay))) << secrets.foundIn(shownTextOf(relay));
    return names.isEmpty() ? QJsonObject() : secrets.only(names).toJson();
}

Result<QJsonObject> gatekeepersLetter(Session &session, const PublicKey &gatekeeper, std::int64_t heard)
{
    HashMap<Digest, std::string_view> texts;
    for (const Line &line : session.notes(DraftNote))
        texts.emplace(*line.digest, line.text);
    const std::vector<Draft> waiting = draftsToSend(session, gatekeeper, heard);
    std::vector<Draft> drafts;
    std::size_t used = 0;
    // What one call wrote goes whole or not at all, and one that can never go holds up no other.
    for (auto first = waiting.begin(), end = first; first != waiting.end(); first = end) {
        std::size_t size = 0;
        for (; end != waiting.end() && (end == first || (!end->call.empty() && end->call == first->call));
             ++end)
            size += JsonWriter::quoted(texts[end->digest]).size() + 1;
        used += size <= RoomInALetter ? size : 0;
        if (size <= RoomInALetter && used <= RoomInALetter)
            drafts.insert(drafts.end(), first, end);
    }
    const qint64 leftOut = std::ssize(waiting) - std::ssize(drafts);

    QJsonArray lines;
    for (const Draft &draft : drafts)
        lines << qs(texts[draft.digest]);
    const QJsonObject ended = mandatesEndedHere(session);
    if (lines.isEmpty() && ended.isEmpty() && leftOut == 0)
        return QJsonObject();
    DD_TRY(const QJsonObject secrets, secretsHeldBy(session, drafts));
    return QJsonObject{{"drafts", lines}, {"leftOut", leftOut}, {"secrets", secrets}, {"ended", ended}};
}

QJsonObject personsLetter(Session &session, const PublicKey &person)
{
    constexpr std::int64_t KeptForMs = 14 * DayMs;
    const std::vector<SharedRejection> all = sharedRejectionsIn(session.store().journal());
    QJsonArray rejections;
    std::size_t size = 0;
    for (auto rejection = all.rbegin(); rejection != all.rend(); ++rejection) {
        if (rejection->person != person || rejection->time < session.now() - KeptForMs)
            continue;
        QJsonArray drafts;
        for (const Digest &draft : rejection->drafts)
            drafts << qs(toHex(draft));
        const QJsonObject json{
            {"drafts", drafts}, {"reason", qs(rejection->reason)}, {"time", qint64(rejection->time)}};
        size += viewOf(compactJson(json)).size();
        if (size <= RoomInALetter)
            rejections.prepend(json);
    }
    return rejections.isEmpty() ? QJsonObject() : QJsonObject{{"rejections", rejections}};
}

std::vector<PublicKey> readersFor(const Roster &roster, Role sender)
{
    std::vector<PublicKey> readers;
    for (const Member *member : roster.members()) {
        if (isPerson(member->activeRole()) || (isPerson(sender) && member->activeRole() == Role::Gatekeeper))
            readers.push_back(member->key);
    }
    return readers;
}

} // namespace

Result<> writeLetter(Session &session, const Correspondent &sender, const Postbox &postbox,
                     const QString &machine, std::int64_t heard)
{
    DD_TRY(QJsonObject letter, isPerson(sender.role) ? personsLetter(session, sender.member)
                                                     : gatekeepersLetter(session, sender.member, heard));
    const bool saysNothing = letter.isEmpty();
    // An envelope is signed from outside, so this keeps a reader from passing another's off as their own.
    letter["key"] = qs(toHex(sender.member));
    const std::string text = compactJson(letter).toStdString();
    // With nothing to say, a gatekeeper still shows that its machine has this remote.
    const std::vector<PublicKey> readers =
        saysNothing ? std::vector<PublicKey>() : readersFor(session.projection().roster(), sender.role);

    const QString name = envelopePrefixOf(sender.member) + machine;
    const QString markFile = postbox.folder() + "/written-" + name;
    const QJsonObject last = readJsonFile(markFile);
    const QString sum = qs(toHex(keyedDigestOf(digestOf(readers), text)));
    if (last["sum"] == sum && postbox.outgoing().contains(name))
        return {};
    const std::int64_t time = std::max<std::int64_t>(session.now(), last["time"].toInteger() + 1);
    DD_CHECK(postbox.setOutgoing(
        name,
        saysNothing && isPerson(sender.role)
            ? QByteArray()
            : toByteArray(Envelope::make(sender.key.value(), session.projectId(), time, readers, text))));
    return writePrivateFile(markFile, compactJson(QJsonObject{{"sum", sum}, {"time", qint64(time)}}),
                            Durability::Cache);
}

} // namespace dd
