#include "service/sync/takingback.h"

#include "base/files.h"
#include "base/text.h"
#include "service/alarms/races.h"
#include "service/sync/overtaken.h"
#include "service/sync/resigning.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

Events eventsSealedBy(const Projection &projection, const Record &seal)
{
    Events events;
    for (const Digest &line : seal.lines) {
        if (const Event *event = projection.log().find(line))
            events.push_back(event);
    }
    return events;
}

/// What a release says, without the ids that differ from one approver to the next.
std::multiset<std::pair<Action, std::string_view>> wordingOf(const Projection &projection, const Record &seal)
{
    std::multiset<std::pair<Action, std::string_view>> wording;
    for (const Event *event : eventsSealedBy(projection, seal)) {
        if (!event->text.empty() && event->action != Action::CreateContributor &&
            event->action != Action::CreateTag)
            wording.emplace(event->action, event->text);
    }
    return wording;
}

/// Works out which unpublished lines go, and what stands in their place.
class TakingBack
{
public:
    TakingBack(Session &session, const SigningKey &key, Resigning &resigning)
        : m_session(session), m_projection(session.projection()), m_key(key), m_resigning(resigning),
          m_overtaken(findOvertaken(m_projection.clearance(), session.store().journal()))
    {
        std::erase_if(m_overtaken, [&](const Record *seal) { return seal->key != key.publicKey(); });
    }

    void plan()
    {
        Records records;
        for (const Line &line :
             m_overtaken.empty() ? std::vector<Line>() : linesWrittenHere(m_session.store())) {
            if (const Record *record = m_projection.ledger().find(*line.digest);
                record && record->key == m_key.publicKey())
                records.push_back(record);
        }
        // Seals first, since a release's links and fields are signed before it.
        for (const Record *record : records) {
            if (record->kind == RecordKind::Seal)
                takeSeal(*record);
        }
        for (const Record *record : records) {
            if (record->kind == RecordKind::Mandate && record->lines.empty())
                takeMandate(*record);
            else if (!m_blanked.contains(record->digest()))
                takeOther(*record);
        }
        if (m_writesLost > 0)
            tell(Msg::tr("%n later change(s) of yours rested on that, and went with it.", nullptr,
                         m_writesLost),
                 true);
    }

    /// Whether the person has lost something, and so must not miss the news.
    bool mustLast() const { return m_mustLast; }
    const QStringList &news() const { return m_news; }
    const std::vector<Digest> &yielded() const { return m_yielded; }

private:
    void tell(const QString &message, bool lasts)
    {
        m_news << message;
        m_mustLast = m_mustLast || lasts;
    }

    bool namesWhatIsGone(const Line &line) const
    {
        return std::ranges::any_of(
            m_gone, [&](const std::string &id) { return line.text.find(id) != std::string_view::npos; });
    }

    void rename(const Line &line)
    {
        QByteArray text = toByteArray(line.text);
        for (const auto &[ours, theirs] : m_twins)
            text.replace(toByteArray(ours), toByteArray(theirs));
        m_resigning.replace(line, text.toStdString());
    }

    /// It keeps its place in its chain.
    void rewrite(const Record &record, RecordKind kind, JsonWriter body)
    {
        ChainPosition position{record.prev, record.grant, record.saw, record.clock};
        if (record.part != 0)
            body.number("part", record.part);
        m_resigning.replace(record.line,
                            signRecord(m_key, m_session.projectId(), position, kind, record.time, body));
        m_blanked.insert(record.digest());
    }

    void blank(const Record &record) { rewrite(record, RecordKind::Alive, {}); }

    /// Later events name it as their parent, so one that changes nothing takes its id.
    void blank(const Event &event, std::span<const Event *const> rivals)
    {
        const Actor &self = m_session.identity().actor;
        const auto isItsMember = [&](const Member *member) { return member->actor == event.subject; };
        if (event.action == Action::CreateContributor &&
            std::ranges::any_of(m_projection.roster().members(), isItsMember))
            return;
        if (event.action == Action::AddAttachment)
            m_resigning.dropImage(event);
        m_resigning.replace(event.line,
                            formatEvent(event.id, event.parent, Action::CreateContributor,
                                        JsonWriter().text("id", self.id).text("name", self.name)));
        if (!event.spec().creates)
            return;
        const auto twin = std::ranges::find_if(rivals, [&](const Event *rival) {
            return rival->action == event.action &&
                   (event.action == Action::AddIssue ? refOf(rival->subject) == refOf(event.subject)
                                                     : rival->text == event.text);
        });
        if (twin == rivals.end())
            m_gone.push_back(JsonWriter::quoted(event.subject));
        else
            m_twins.emplace(JsonWriter::quoted(event.subject), JsonWriter::quoted((*twin)->subject));
    }

    void takeSeal(const Record &seal)
    {
        const Events events = eventsSealedBy(m_projection, seal);
        const bool restsOnLoss =
            namesWhatIsGone(seal.line) || std::ranges::any_of(seal.lines, [&](const Digest &line) {
                const Event *event = m_projection.log().find(line);
                const Record *record = m_projection.ledger().find(line);
                return event ? namesWhatIsGone(event->line) : record && namesWhatIsGone(record->line);
            });
        if (contains(m_overtaken, &seal) || (restsOnLoss && !draftsReleasedBy(seal).empty()))
            return takeRelease(seal, events);
        for (const Event *event : events) {
            m_writesLost += namesWhatIsGone(event->line) ? 1 : 0;
            namesWhatIsGone(event->line) ? blank(*event, {}) : rename(event->line);
        }
    }

    void takeOther(const Record &record)
    {
        if (!namesWhatIsGone(record.line))
            return rename(record.line);
        // A withdrawal of what has been erased has had its way.
        m_writesLost += record.kind == RecordKind::Exclude ? 0 : 1;
        blank(record);
    }

    void takeRelease(const Record &seal, const Events &events)
    {
        const std::vector<Digest> drafts = draftsReleasedBy(seal);
        Records rivals;
        Events theirs;
        for (const Digest &draft : drafts) {
            Records releases = draftDecisionsOf(m_session).releasesOf(draft);
            std::erase(releases, &seal);
            if (releases.empty() &&
                (m_rejected.contains(draft) || draftDecisionsOf(m_session).rejectionOf(draft)))
                m_yielded.push_back(draft);
            else if (!releases.empty() && !contains(rivals, releases.front()))
                std::ranges::copy(eventsSealedBy(m_projection, *rivals.emplace_back(releases.front())),
                                  std::back_inserter(theirs));
        }
        for (const Event *event : events)
            blank(*event, theirs);
        std::vector<Digest> placeholders;
        for (const Digest &line : seal.lines) {
            if (const Record *record = m_projection.ledger().find(line))
                blank(*record);
            else
                placeholders.push_back(line);
        }
        const FlatJson body = seal.body();
        m_orders.emplace(body.text("issue"));
        for (const std::string_view issue : body.texts("issues"))
            m_orders.emplace(issue);
        const QString ref = qs(refOf(body.text("issue")));
        rewrite(seal, RecordKind::Seal, JsonWriter().digests("lines", placeholders));
        m_resigning.note(noteOfDecision(m_session, drafts, DraftOutcome::Waiting, {}));
        explain(seal, ref, rivals);
    }

    void explain(const Record &seal, const QString &ref, const Records &rivals)
    {
        if (!contains(m_overtaken, &seal))
            return tell(Msg::tr("Your approval of the draft on %1 rested on that, so the draft waits again.")
                            .arg(ref),
                        true);
        if (rivals.empty())
            return tell(
                Msg::tr(
                    "The draft on %1 had been rejected on another machine, so your approval was not sent.")
                    .arg(ref),
                false);
        const QString rival = qs(m_projection.roster().find(rivals.front()->key)->name);
        if (std::ranges::any_of(seal.lines, [&](const Digest &line) {
                return m_projection.clearance().exclusionOf(line) != nullptr;
            }))
            return tell(Msg::tr("You withdrew your approval of the draft on %2, but %1 had approved it too, "
                                "and that stands. You can withdraw it in the history of decisions.")
                            .arg(rival, ref),
                        true);
        if (wordingOf(m_projection, seal) == wordingOf(m_projection, *rivals.front()))
            return tell(
                Msg::tr("%1 had approved the draft on %2 already, so it went out once.").arg(rival, ref),
                false);
        tell(Msg::tr("%1 had approved the draft on %2 already, and not as you did. Their version went out, "
                     "and yours did not.")
                 .arg(rival, ref),
             true);
    }

    /// Leave to run is for exact terms, which another person's release may not have.
    void takeMandate(const Record &mandate)
    {
        const QJsonObject old = parseJsonObject(mandate.line.text);
        const auto texts = [&](const char *key) {
            std::vector<std::string> all;
            std::ranges::transform(old[key].toVariant().toStringList(), std::back_inserter(all),
                                   std::mem_fn(&QString::toStdString));
            return all;
        };
        std::vector<std::string> issues = texts("issues"), terms = texts("terms");
        QStringList lost;
        for (std::size_t i = std::min(issues.size(), terms.size()); i-- > 0;) {
            if (!m_orders.contains(issues[i]))
                continue;
            if (!isLetRunByAnother(issues[i]) && !contains(m_gone, JsonWriter::quoted(issues[i])))
                lost.prepend(qs(refOf(issues[i])));
            issues.erase(issues.begin() + std::ptrdiff_t(i));
            terms.erase(terms.begin() + std::ptrdiff_t(i));
        }
        if (issues.empty())
            blank(mandate);
        else if (issues != texts("issues"))
            rewrite(mandate, RecordKind::Mandate,
                    JsonWriter()
                        .text("issue", issues.front())
                        .texts("issues", issues)
                        .texts("terms", terms)
                        .number("until", old["until"].toInteger())
                        .texts("alarms", texts("alarms")));
        if (!lost.isEmpty())
            tell(Msg::tr("Your leave to run went with your approval. These do not run by themselves until "
                         "you let them: %1.")
                     .arg(lost.join(", ")),
                 true);
    }

    bool isLetRunByAnother(const std::string &order) const
    {
        return std::ranges::any_of(m_projection.cleared().orders().mandates(), [&](const Mandate &mandate) {
            return mandate.record->key != m_key.publicKey() && mandate.lastsAt(m_session.now()) &&
                   std::ranges::any_of(mandate.issues,
                                       [&](const std::string &id) { return refOf(id) == refOf(order); });
        });
    }

    Session &m_session;
    const Projection &m_projection;
    const SigningKey &m_key;
    Resigning &m_resigning;
    Records m_overtaken;
    HashSet<Digest> m_rejected = draftsRejectedByNote(m_session.store().journal());
    /// The ids, in quotes, of what the erased lines created: with the one that it has in the other person's
    /// release, or with none.
    std::map<std::string, std::string> m_twins;
    std::vector<std::string> m_gone;
    /// The issues of the releases that are taken back.
    std::set<std::string> m_orders;
    HashSet<Digest> m_blanked;
    std::vector<Digest> m_yielded;
    int m_writesLost = 0;
    QStringList m_news;
    bool m_mustLast = false;
};

} // namespace

Result<> takeBackOvertaken(Session &session)
{
    QString news = session.takeCaveat();
    std::vector<Digest> yielded;
    {
        DD_TRY(auto resigning, Resigning::begin(session));
        DD_TRY(const SigningKey *key, session.signingKey());
        resigning.useOtherKeysHere();
        TakingBack taking(session, *key, resigning);
        taking.plan();
        if (!taking.news().isEmpty())
            news = taking.news().join(u' ');
        if (taking.mustLast())
            resigning.note({OvertakenNote, noteOfOvertaking(session.ids().fresh(), news)});
        yielded = taking.yielded();
        DD_CHECK(resigning.commit());
    }
    if (!yielded.empty()) {
        // So that whoever rejected it learns that someone thought otherwise.
        DD_TRY(auto transaction, Transaction::begin(session));
        transaction.record(RecordKind::HoldBack,
                           JsonWriter()
                               .texts("stubs", paddedStubsOf(yielded, session.options().clock))
                               .flag("yields", true));
        DD_CHECK(transaction.commit());
    }
    session.setCaveat(news);
    return {};
}

} // namespace dd
