#include "service/alarms/alarms.h"

#include "base/invisible.h"
#include "base/text.h"
#include "index/issueindex.h"
#include "reading/changes.h"
#include "service/alarms/races.h"
#include "service/alarms/rivals.h"
#include "service/alarms/ticketabuse.h"
#include "store/tidying.h"
#include "trust/succession.h"

#include <set>

namespace dd {

QString placeOf(const Line &line)
{
    const QString file = shortened(qs(line.source->path), 120);
    return line.number == 0 ? file : Msg::tr("%1, line %2").arg(file, QString::number(line.number));
}

namespace {

class AlarmFinder
{
public:
    explicit AlarmFinder(Session &session)
        : m_session(session), m_projection(session.projection()), m_journal(session.store().journal())
    {
    }

    std::vector<Alarm> run()
    {
        checkThisMachine();
        checkTheRoot();
        checkTheGate();
        readMergeNotes();
        checkCollisions();
        checkLines();
        checkPurged();
        checkRecords();
        checkProgress();
        checkTickets();
        std::ranges::move(findRaces(m_session), std::back_inserter(m_alarms));
        for (const auto &[kind, count] : m_counts) {
            if (count > MostOfAKind) {
                m_alarms.push_back(
                    {idOf(kind.data(), std::to_string(count)), kind.data(),
                     Msg::tr("…and %n more of the kind “%1”.", nullptr, count - MostOfAKind).arg(qs(kind))});
            }
        }
        return std::move(m_alarms);
    }

private:
    static constexpr int MostOfAKind = 20;

    static std::string idOf(const char *kind, std::string_view subject)
    {
        return toHex(digestOf(std::string(kind).append(subject))).substr(0, 12);
    }

    void raise(const char *kind, std::string_view subject, const QString &message,
               std::vector<Digest> lines = {}, Remedy remedy = Remedy::None)
    {
        if (++m_counts[kind] <= MostOfAKind)
            m_alarms.push_back(
                {idOf(kind, subject), kind, revealed(message), std::move(lines), true, remedy});
    }

    void checkThisMachine()
    {
        const std::string damage = std::to_string(m_journal.damage());
        if (m_journal.damage() > 0 && m_journal.lastNote(MendedNote) != damage) {
            raise("damaged-journal", damage,
                  Msg::tr("Part of this machine's journal is damaged and was skipped. A sync fetches again "
                          "whatever had been published."));
        } else if (m_journal.mayHaveLostWrite()) {
            m_alarms.push_back(
                {idOf("lost-write", damage),
                 "lost-write",
                 Msg::tr("This machine's journal was damaged, and all that had been published is back. A "
                         "write that had not been published may be lost, so check your latest changes."),
                 {},
                 false});
        }
        if (const std::string cut = m_journal.endsInCutWrite() ? std::to_string(m_journal.size())
                                                               : std::string(m_journal.lastNote(CutNote));
            !cut.empty())
            m_alarms.push_back({idOf("cut-write", cut), "lost-write", cutWriteNotice(), {}, false});
        const Keyring &keyring = m_session.keyring();
        if (!keyring.pinnedRoot() && (keyring.hasPinFile() || keyring.holdsGatekeeper())) {
            raise(
                "damaged-pin", {},
                Msg::tr(
                    "This machine's pin of the root key is missing or damaged, so nothing counts as cleared. "
                    "Pin it again with “deaddrop join --root”."));
        }
    }

    void checkTheRoot()
    {
        for (const Record *claim : rivalClaims(m_projection.ledger(), m_projection.roster())) {
            if (!m_projection.clearance().exclusionOf(claim->digest())) {
                raise(
                    "disputed-root", bytesOf(claim->key),
                    Msg::tr("The key %1 claims to have taken over from the founder, and that is disputed, so "
                            "the founder's key may have leaked. Ask its owner in person which key is right.")
                        .arg(qs(fingerprintOf(claim->key))),
                    {claim->digest()}, Remedy::PinRootAgain);
            }
        }
    }

    void checkTheGate()
    {
        const ClearedView &cleared = m_projection.cleared();
        const Record *stop = cleared.stoppedAt();
        if (const Record *policy = m_projection.roster().unmetPolicy()) {
            raise("upgrade-needed", bytesOf(policy->digest()),
                  Msg::tr("This project's policy requires a feature that this Deaddrop does not have, so a "
                          "gatekeeper here is shown nothing. Upgrade Deaddrop."));
        }
        if (!stop || stop == m_projection.roster().unmetPolicy())
            return;
        std::vector<Digest> missing =
            stop->state == Record::Complete ? cleared.missingFrom(*stop) : std::vector{stop->digest()};
        for (const Roster::Gap &gap : m_projection.roster().gaps())
            missing.push_back(gap.missing);
        raise("withheld", bytesOf(stop->digest()),
              Msg::tr("A record that %1 signed on %2 names something that is not on the branch, so the "
                      "gatekeeper's view stops before it. A sync from a machine that has it puts it back.")
                  .arg(qs(m_projection.roster().find(stop->key)->name), isoTime(stop->time).left(10)),
              missing, Remedy::WriteOff);
    }

    QString examplesOf(const std::vector<std::string> &hashes) const
    {
        QStringList examples;
        for (const auto &hex : hashes) {
            const Event *event = m_projection.log().find(digestFromHex(hex).value_or(Digest{}));
            if (event && examples.size() < 3) {
                const Change change = describeEvent(*event, m_projection.shared().board());
                examples << QStringLiteral("%1 “%2”").arg(change.what,
                                                          shortened(change.text.simplified(), 40));
            }
        }
        return examples.isEmpty() ? QString() : u' ' + Msg::tr("Among them: %1.").arg(examples.join("; "));
    }

    void readMergeNotes()
    {
        std::set<std::string> seen;
        for (const Line &line : m_session.notes(AlarmNote)) {
            FlatJson note;
            if (!note.read(line.text) || !seen.emplace(note.text("id")).second)
                continue;
            const std::string id(note.text("id"));
            const std::string kind(note.text("kind"));
            const QString file = shortened(qs(note.text("file")), 120);
            const auto add = [&](const char *name, const QString &message) {
                m_alarms.push_back({id, name, revealed(message), {}, false});
            };
            if (kind == "bad-file-name") {
                add("bad-file-name", Msg::tr("%1 is not a valid name for a log, so it was not read. Epiq "
                                             "cannot open the board while it is there.")
                                         .arg(file));
            } else if (kind == "unusable-file") {
                add("unusable-file",
                    Msg::tr("%1 is too large or no ordinary file, so it was set aside.").arg(file));
            } else if (kind == "purge-refused") {
                add("purge-refused",
                    Msg::tr("Purged changes are still on the branch. If the server has Deaddrop's guard, "
                            "install that again, and then purge once more. %1")
                        .arg(qs(note.text("reason"))));
            } else if (kind == "project-id") {
                add("project-id",
                    Msg::tr(
                        "Someone changed the project's id on the branch. Syncing puts the right one back."));
            } else {
                QStringList files;
                for (const auto name : note.texts("files"))
                    files << qs(name.substr(name.rfind('/') + 1));
                const auto count = static_cast<int>(note.number("count"));
                const QString when = isoTime(note.number("time")).left(16).replace(u'T', u' ');
                const auto hashes = note.texts("lines");
                const bool deleted = kind == "deleted-branch";
                const QString what =
                    deleted
                        ? Msg::tr("The state branch was deleted, with %n change(s), as found on %1 UTC.",
                                  nullptr, count)
                              .arg(when)
                        : Msg::tr("History was rewritten: %n change(s) vanished from %2, as found on %1 UTC.",
                                  nullptr, count)
                              .arg(when, shortened(files.join(", "), 200));
                add(deleted ? "deleted-branch" : "lost-lines",
                    what + examplesOf({hashes.begin(), hashes.end()}) + u' ' +
                        (std::ranges::any_of(m_journal.unpublished(), &UnpublishedLine::wasLost)
                             ? Msg::tr("This machine keeps them, and the next sync puts them back.")
                             : Msg::tr("They have been put back.")));
            }
        }
    }

    void checkCollisions()
    {
        const Clearance &clearance = m_projection.clearance();
        const SharedView &shared = m_projection.shared();
        for (const auto *collisions : {&shared.order().collisions(), &shared.collisions()}) {
            for (const auto &[winner, loser] : *collisions) {
                if (clearance.exclusionOf(loser->digest()) || winner->digest() == loser->digest())
                    continue;
                raise(loser->action == Action::InitWorkspace ? "second-root" : "id-collision",
                      bytesOf(loser->digest()),
                      Msg::tr("%1 reuses an id from %2. The more trusted change counts.")
                          .arg(placeOf(loser->line), placeOf(winner->line)),
                      {loser->digest()});
            }
        }
        for (const auto &[first, second] : clearance.contestedSeals()) {
            raise("contested-seal", bytesOf(second->digest()),
                  Msg::tr("%1 and %2 both claim to have written the same change, so it counts as not signed.")
                      .arg(qs(clearance.roster().find(first->key)->name),
                           qs(clearance.roster().find(second->key)->name)));
        }
    }

    void checkLines()
    {
        std::set<const Source *> reported;
        for (const Event *event : m_projection.log().unknown()) {
            if (!m_projection.clearance().exclusionOf(event->digest()) &&
                reported.insert(event->line.source).second) {
                raise("unknown-action", event->line.source->path,
                      Msg::tr("%1 is from an older or newer Epiq than Deaddrop knows. Such lines are kept, "
                              "and change nothing here.")
                          .arg(placeOf(event->line)),
                      {event->digest()});
            }
        }
        for (const Event *event : m_projection.log().corrupt()) {
            if (!m_journal.isDropped(event->line) && !m_projection.clearance().exclusionOf(event->digest())) {
                raise("corrupt-line", placeOf(event->line).toStdString(),
                      Msg::tr("%1 is corrupt and was skipped. The rest of the board is unaffected.")
                          .arg(placeOf(event->line)),
                      {event->digest()}, Remedy::Purge);
            }
        }
    }

    void checkPurged()
    {
        const auto isBack = [this](const Digest &line) { return m_projection.log().find(line) != nullptr; };
        if (const auto back = std::ranges::count_if(m_projection.clearance().purged(), isBack);
            back > 0 && m_journal.lastNote(TidyNote) == TidyDone) {
            raise("purged-lines-back", std::to_string(back),
                  Msg::tr("%n purged change(s) are on the branch again, and still apply nowhere. A machine "
                          "that runs version 0.1.0, or that has not joined, puts them back.",
                          nullptr, static_cast<int>(back)),
                  {}, Remedy::Purge);
        }
    }

    void checkRecords()
    {
        const auto report = [this](const Record &record, const char *kind, const QString &message) {
            if (!m_journal.isDropped(record.line) && !m_projection.clearance().exclusionOf(record.digest()))
                raise(kind, bytesOf(record.digest()), message.arg(placeOf(record.line)), {record.digest()});
        };
        const Ledger &ledger = m_projection.ledger();
        for (const Record *record : ledger.faulty()) {
            switch (record->state) {
            case Record::Malformed:
                report(*record, "corrupt-record",
                       Msg::tr("%1 is not a readable record, and grants nothing."));
                break;
            case Record::OtherProject:
                report(*record, "foreign-record",
                       Msg::tr("%1 is a record of another project, and grants nothing."));
                break;
            case Record::BadSignature:
                report(*record, "bad-signature", Msg::tr("%1 has a bad signature, and grants nothing."));
                break;
            default:
                report(*record, "broken-chain",
                       Msg::tr("%1 does not follow from the records here, and grants "
                               "nothing."));
            }
        }
        for (const Record *record : ledger.ofKind(RecordKind::Unknown))
            report(*record, "newer-record",
                   Msg::tr("%1 is a record from a newer Deaddrop. It is kept, and grants nothing here."));
        if (!m_projection.clearance().isProtected())
            return;
        const Records disputed = rivalClaims(ledger, m_projection.roster());
        std::set<const Member *> revoked;
        Records decisions = m_projection.clearance().unauthorised();
        std::ranges::copy_if(ledger.faulty(), std::back_inserter(decisions), [this](const Record *record) {
            return record->isSigned() && hasTrait(record->kind, RecordTraits::IsDecision) &&
                   !isPerson(m_projection.roster().powerOf(*record));
        });
        for (const Record *record : decisions) {
            if (contains(disputed, record))
                continue;
            const Member *member = m_projection.roster().find(record->key);
            if (!member || !member->revoked)
                report(*record, "unknown-key",
                       Msg::tr("%1 is a decision by a key that has no authority here, and grants nothing."));
            else if (revoked.insert(member).second)
                m_alarms.push_back(
                    {idOf("unknown-key", bytesOf(member->key)),
                     "unknown-key",
                     Msg::tr("The revoked key of %1 signed decisions after its cut-off. They grant nothing.")
                         .arg(qs(member->name)),
                     {},
                     false});
        }
    }

    void checkProgress()
    {
        for (const auto &[first, second] : findRivals(m_session)) {
            const auto both = std::minmax(first->record->digest(), second->record->digest());
            raise(RivalAlarm, std::string(bytesOf(both.first)).append(bytesOf(both.second)),
                  Msg::tr("%1 has two words for the same step of its progress: “%2” from %3, and then “%4” "
                          "from %5. The first stands. A sandbox may have been copied.")
                      .arg(qs(refOf(first->issue)), nameOf(first->progress.state),
                           qs(m_projection.roster().find(first->record->key)->name),
                           nameOf(second->progress.state),
                           qs(m_projection.roster().find(second->record->key)->name)),
                  {second->record->digest()});
        }
    }

    void checkTickets()
    {
        for (const auto &[ticket, join, isLate] : findTicketAbuse(m_session)) {
            raise("leaked-ticket", bytesOf(join->digest()),
                  (isLate ? Msg::tr("A key joined with the ticket of %1 after that had expired, and gave a "
                                    "false time. The ticket has leaked, so revoke it.")
                          : Msg::tr("Two keys have taken the same use of the ticket of %1, and only one "
                                    "counts. The ticket has leaked, so revoke it."))
                      .arg(qs(ticket->name)));
        }
    }

    Session &m_session;
    const Projection &m_projection;
    Journal &m_journal;
    std::vector<Alarm> m_alarms;
    std::map<std::string_view, int> m_counts;
};

} // namespace

// An excerpt can tell that there is an alarm, but not all of them.

std::vector<Alarm> findAlarms(Session &session)
{
    std::vector<Alarm> alarms = AlarmFinder(session).run();
    if (session.index() && (session.index()->facts().alarms > 0 || !alarms.empty()))
        session.projection().want(Wants::WholeLog);
    return alarms;
}

std::vector<Alarm> openAlarms(Session &session)
{
    std::set<std::string_view> dismissed;
    for (const Line &line : session.notes(DismissedNote))
        dismissed.insert(line.text);
    std::vector<Alarm> alarms = AlarmFinder(session).run();
    std::erase_if(alarms,
                  [&](const Alarm &alarm) { return alarm.isDismissible() && dismissed.contains(alarm.id); });
    if (const IssueIndex *index = session.index();
        index && (index->facts().openAlarms > 0 || !alarms.empty()))
        session.projection().want(index->facts().dismissals == session.notes(DismissedNote).size()
                                      ? Wants::WholeLog
                                      : Wants::NewIndex);
    return alarms;
}

} // namespace dd
