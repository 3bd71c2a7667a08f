#include "service/approvals/receiving.h"

#include "base/files.h"
#include "base/text.h"
#include "board/limits.h"
#include "service/mandates/watching.h"
#include "service/session/hostword.h"
#include "service/session/outbox.h"
#include "trust/envelope.h"

#include <QJsonArray>

namespace dd {

namespace {

/// Appends those of the notes that the journal lacks.
Result<> keepNewNotes(Session &session, std::string_view path, const std::vector<std::string> &texts)
{
    HashSet<Digest> known;
    for (const Line &line : session.notes(path))
        known.insert(*line.digest);
    Batch batch;
    for (const std::string &text : texts) {
        if (known.insert(digestOf(text)).second)
            batch.add(path, text);
    }
    if (batch.empty())
        return {};
    Journal &journal = session.store().journal();
    DD_CHECK(journal.lock().and_then(
        [&](const Journal::Lock &lock) { return journal.append(lock, Origin::Local, batch.chunks()); }));
    return session.refresh();
}

Result<> takeDrafts(Session &session, const Member &gatekeeper, std::int64_t sent, const QJsonObject &letter)
{
    std::vector<std::string> drafts;
    for (const auto &item : letter["drafts"].toArray()) {
        std::string text = item.toString().toStdString();
        // One that was released may have been purged since.
        if (parseJsonObject(text)["key"] == letter["key"] &&
            draftDecisionsOf(session).releasesOf(digestOf(text)).empty())
            drafts.push_back(std::move(text));
    }
    // First, so that no draft can be approved before its secrets are known.
    DD_CHECK(keepHostWord(session, gatekeeper.key,
                          {sent, letter["secrets"].toObject(), letter["leftOut"].toInteger()}));
    DD_CHECK(noteEndedElsewhere(session, letter["ended"].toObject()));
    return keepNewNotes(session, DraftNote, drafts);
}

Result<> takeRejections(Session &session, const Member &person, const QJsonObject &letter)
{
    std::vector<std::string> notes;
    for (const auto &item : letter["rejections"].toArray()) {
        const QJsonObject json = item.toObject();
        SharedRejection rejection{
            person.key,
            {},
            cleanText(Field::Reason, json["reason"].toString().toStdString()).value_or(""),
            json["time"].toInteger()};
        for (const auto &hex : json["drafts"].toArray())
            rejection.drafts.push_back(digestFromHex(hex.toString().toStdString()).value_or(Digest{}));
        notes.push_back(noteOfRejection(rejection, person.name).text);
    }
    return keepNewNotes(session, DraftDecisionNote, notes);
}

class LetterReader
{
public:
    LetterReader(Session &session, std::span<const Correspondent> readers, const Postbox &postbox)
        : m_session(session), m_readers(readers), m_postbox(postbox), m_delivery(postbox.lastDelivery())
    {
    }

    Result<Received> run(const QString &machine)
    {
        int strays = 0;
        for (const QString &name : m_delivery.ids.keys()) {
            const std::optional<Member> sender = senderOf(name);
            if (!sender)
                ++strays;
            else if (!sender->revoked && !name.endsWith(machine))
                DD_CHECK(read(name, *sender).map([&] { mentionLeftOut(*sender); }));
        }
        findAbsent();
        if (strays > 0)
            complain(
                Msg::tr("%n file(s) on the approvals remote are no member's envelopes, and were not read.",
                        nullptr, strays),
                Msg::tr("Check who can push there, and delete them."));
        return m_received;
    }

private:
    std::optional<Member> senderOf(const QString &name) const
    {
        for (const Member *member : m_session.projection().roster().members()) {
            if (Postbox::isEnvelopeName(name) && name.startsWith(envelopePrefixOf(member->key)) &&
                (isPerson(member->role) || member->role == Role::Gatekeeper))
                return *member;
        }
        return std::nullopt;
    }

    void
    complain(const QString &message,
             const QString &hint = Msg::tr(
                 "What had arrived is kept, and its machine puts the right one back when it next syncs."))
    {
        m_received.problems.push_back({ErrorCode::BadEnvelope, message, hint});
    }

    void findAbsent()
    {
        for (const Member *member : m_session.projection().roster().members()) {
            if (member->activeRole() == Role::Gatekeeper &&
                std::ranges::count(m_readers, member->key, &Correspondent::member) == 0 &&
                m_delivery.succeeded > 0 &&
                m_delivery.ids.keys().filter(envelopePrefixOf(member->key)).isEmpty())
                m_received.absent << qs(member->name);
        }
    }

    void mentionLeftOut(const Member &sender)
    {
        if (const qint64 count = hostWordOf(m_session, sender.key).leftOut; count > 0)
            complain(Msg::tr("%n more draft(s) of %1 did not fit in its envelope.", nullptr,
                             static_cast<int>(count))
                         .arg(qs(sender.name)),
                     Msg::tr("They come as the earlier ones are decided. A plan of over 7 MiB can only be "
                             "decided on its machine."));
    }

    Result<> read(const QString &name, const Member &sender)
    {
        std::vector<const Correspondent *> readers;
        for (const Correspondent &reader : m_readers) {
            if (isPerson(reader.role) || isPerson(sender.role))
                readers.push_back(&reader);
        }
        const QString markFile = m_postbox.folder() + "/read-" + name;
        const QJsonObject last = readJsonFile(markFile);
        // A damaged journal may have lost what was read.
        const QString id =
            m_delivery.ids[name] + u'/' + QString::number(m_session.store().journal().damage());
        if (readers.empty() || last["id"] == id)
            return {};

        const QString who = qs(sender.name);
        const QByteArray bytes = m_postbox.received(name);
        const auto envelope = Envelope::verified(viewOf(bytes), m_session.projectId());
        if (m_delivery.unusable.contains(name))
            complain(Msg::tr("The envelope of %1 on the approvals remote is over %2 MiB, or no ordinary "
                             "file, so it was not read.")
                         .arg(who)
                         .arg(LargestEnvelope >> 20));
        else if (!envelope || envelope->sender() != sender.key)
            complain(
                Msg::tr(
                    "The envelope of %1 on the approvals remote is corrupt or forged, so it was not read.")
                    .arg(who));
        else if (envelope->time() < last["time"].toInteger())
            complain(
                Msg::tr(
                    "The approvals remote was rewritten: it has an older envelope of %1 than it had before.")
                    .arg(who));
        else if (const Result<bool> opened = open(name, *envelope, sender, readers); opened != true)
            return opened.map([](bool) {});
        else
            return writePrivateFile(markFile,
                                    compactJson(QJsonObject{{"id", id}, {"time", qint64(envelope->time())}}),
                                    Durability::Cache);
        return {};
    }

    Result<bool> open(const QString &name, const Envelope &envelope, const Member &sender,
                      std::span<const Correspondent *const> readers)
    {
        if (!envelope.hasReaders())
            return keepHostWord(m_session, sender.key, {envelope.time()}).map([] { return true; });
        for (const Correspondent *reader : readers) {
            const QJsonObject letter =
                parseJsonObject((reader->key ? envelope.open(*reader->key) : std::nullopt).value_or(""));
            if (letter["key"] == qs(toHex(sender.key)))
                return (isPerson(sender.role) ? takeRejections(m_session, sender, letter)
                                              : takeDrafts(m_session, sender, envelope.time(), letter))
                    .map([] { return true; });
        }
        if (!isPerson(sender.role) && !readers.front()->key)
            m_received.unread << m_delivery.ids[name];
        else if (!isPerson(sender.role))
            complain(Msg::tr("The drafts of %1 are not addressed to you yet.").arg(qs(sender.name)),
                     Msg::tr("Its machine does that once it has synced, and knows you as an approver."));
        return false;
    }

    Session &m_session;
    std::span<const Correspondent> m_readers;
    const Postbox &m_postbox;
    const Delivery m_delivery;
    Received m_received;
};

} // namespace

Result<Received> readLetters(Session &session, std::span<const Correspondent> readers, const Postbox &postbox,
                             const QString &machine)
{
    return readers.empty() ? Received() : LetterReader(session, readers, postbox).run(machine);
}

} // namespace dd
