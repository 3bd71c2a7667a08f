#include "service/session/hostword.h"

#include "base/files.h"
#include "base/text.h"
#include "intent/showntext.h"
#include "service/session/hostsecrets.h"

namespace dd {

namespace {

std::string hostWordPath(const PublicKey &gatekeeper)
{
    return "private/host-" + toHex(gatekeeper);
}

} // namespace

HostWord hostWordOf(const Session &session, const PublicKey &gatekeeper)
{
    const QJsonObject note = parseJsonObject(session.store().journal().lastNote(hostWordPath(gatekeeper)));
    return {note["sent"].toInteger(), note["secrets"].toObject(), note["leftOut"].toInteger()};
}

Result<> keepHostWord(Session &session, const PublicKey &gatekeeper, const HostWord &word)
{
    const HostWord last = hostWordOf(session, gatekeeper);
    if (word.sent < last.sent || (word.secrets == last.secrets && word.leftOut == last.leftOut))
        return {};
    return session.addNote(
        hostWordPath(gatekeeper),
        {{"sent", qint64(word.sent)}, {"secrets", word.secrets}, {"leftOut", word.leftOut}});
}

Result<QStringList> registeredSecretsIn(const Session &session, std::span<const Draft> drafts)
{
    DD_TRY(const auto own, HostSecrets::load(Home(session.options().home)));
    const QString text = shownTextOf(drafts);
    QStringList names = own.foundIn(text);
    if (const auto hosts = drafts.empty()
                               ? std::nullopt
                               : HostSecrets::fromJson(hostWordOf(session, drafts.front().author).secrets))
        names << hosts->foundIn(text);
    names.removeDuplicates();
    return names;
}

} // namespace dd
