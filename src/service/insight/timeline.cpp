#include "service/insight/timeline.h"

#include "base/text.h"
#include "reading/changes.h"
#include "reading/moment.h"
#include "service/gate/history.h"
#include "service/review/commitbook.h"
#include "service/review/diffcomment.h"
#include "service/view/recordhistory.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

/// %1 is who, %2 the issue and %3 the lane, tag or name.
const char *sentenceFor(Action action)
{
    switch (action) {
    case Action::AddIssue: return QT_TRANSLATE_NOOP("Msg", "%1 filed %2");
    case Action::EditTitle: return QT_TRANSLATE_NOOP("Msg", "%1 renamed %2");
    case Action::EditDescription: return QT_TRANSLATE_NOOP("Msg", "%1 described %2");
    case Action::MoveNode: return QT_TRANSLATE_NOOP("Msg", "%1 moved %2 to %3");
    case Action::CloseIssue: return QT_TRANSLATE_NOOP("Msg", "%1 closed %2");
    case Action::ReopenIssue: return QT_TRANSLATE_NOOP("Msg", "%1 reopened %2");
    case Action::AddIssueTag: return QT_TRANSLATE_NOOP("Msg", "%1 tagged %2 as %3");
    case Action::RemoveIssueTag: return QT_TRANSLATE_NOOP("Msg", "%1 took the tag %3 off %2");
    case Action::AddIssueGoal: return QT_TRANSLATE_NOOP("Msg", "%1 put %2 in the goal %3");
    case Action::RemoveIssueGoal: return QT_TRANSLATE_NOOP("Msg", "%1 took %2 out of the goal %3");
    case Action::AddAssignee: return QT_TRANSLATE_NOOP("Msg", "%1 assigned %2 to %3");
    case Action::RemoveAssignee: return QT_TRANSLATE_NOOP("Msg", "%1 took %3 off %2");
    case Action::AddComment: return QT_TRANSLATE_NOOP("Msg", "%1 commented on %2");
    case Action::EditComment: return QT_TRANSLATE_NOOP("Msg", "%1 edited a comment on %2");
    case Action::DeleteComment: return QT_TRANSLATE_NOOP("Msg", "%1 deleted a comment on %2");
    case Action::AddAttachment: return QT_TRANSLATE_NOOP("Msg", "%1 attached %3 to %2");
    default: return nullptr;
    }
}

const char *sentenceForDecision(Decision::Kind kind)
{
    switch (kind) {
    case Decision::Approved: return QT_TRANSLATE_NOOP("Msg", "%1 approved what %3 wrote on %2");
    case Decision::Released: return QT_TRANSLATE_NOOP("Msg", "%1 sent out what %3 drafted on %2");
    case Decision::Rejected: return QT_TRANSLATE_NOOP("Msg", "%1 rejected what %3 wrote on %2");
    case Decision::Reworded: return QT_TRANSLATE_NOOP("Msg", "%1 reworded what %3 wrote on %2");
    case Decision::Withdrew: return QT_TRANSLATE_NOOP("Msg", "%1 withdrew an approval on %2");
    case Decision::HeldBack: return QT_TRANSLATE_NOOP("Msg", "%1 held back a draft on %2");
    case Decision::Enrolled: return QT_TRANSLATE_NOOP("Msg", "%1 let %3 in");
    case Decision::Revoked: return QT_TRANSLATE_NOOP("Msg", "%1 revoked the key of %3");
    case Decision::Declined: return QT_TRANSLATE_NOOP("Msg", "%1 declined a request to join");
    case Decision::Policy: return QT_TRANSLATE_NOOP("Msg", "%1 changed the policy");
    case Decision::Baseline: return QT_TRANSLATE_NOOP("Msg", "%1 protected the board");
    case Decision::Lifted: return QT_TRANSLATE_NOOP("Msg", "%1 put changes back on the board");
    case Decision::NamedSuccessor: return QT_TRANSLATE_NOOP("Msg", "%1 named %3 as the founder's successor");
    case Decision::TookOver: return QT_TRANSLATE_NOOP("Msg", "%1 took over from the founder");
    case Decision::WroteOff: return QT_TRANSLATE_NOOP("Msg", "%1 wrote off missing changes");
    case Decision::Purged: return QT_TRANSLATE_NOOP("Msg", "%1 purged changes");
    case Decision::Accepted: return QT_TRANSLATE_NOOP("Msg", "%1 accepted the result of %2");
    case Decision::SentBack: return QT_TRANSLATE_NOOP("Msg", "%1 sent %2 back");
    case Decision::Answered: return QT_TRANSLATE_NOOP("Msg", "%1 answered %3 on %2");
    case Decision::Adopted: return QT_TRANSLATE_NOOP("Msg", "%1 made %2 an order");
    case Decision::LetRun: return QT_TRANSLATE_NOOP("Msg", "%1 let the plan of %2 run");
    case Decision::Stopped: return QT_TRANSLATE_NOOP("Msg", "%1 stopped the plan of %2");
    case Decision::PausedAgent: return QT_TRANSLATE_NOOP("Msg", "%1 paused %3");
    case Decision::StoppedAgent: return QT_TRANSLATE_NOOP("Msg", "%1 stopped %3");
    case Decision::ResumedAgent: return QT_TRANSLATE_NOOP("Msg", "%1 resumed %3");
    case Decision::TookBack: return QT_TRANSLATE_NOOP("Msg", "%1 took %2 from %3");
    case Decision::KeptWaiting: return QT_TRANSLATE_NOOP("Msg", "%1 went on waiting for the agent on %2");
    case Decision::AdoptedImport: return QT_TRANSLATE_NOOP("Msg", "%1 adopted the import of %3");
    case Decision::Quarantined: break;
    }
    return QT_TRANSLATE_NOOP("Msg", "%1 quarantined changes");
}

class TimelineBuilder
{
public:
    TimelineBuilder(Session &session, const ShowTimeline &request)
        : m_view(session), m_agent(request.agent), m_kind(request.kind), m_limit(request.limit)
    {
    }

    Result<std::vector<TimelineEntry>> run(const ShowTimeline &request)
    {
        if (request.ref) {
            DD_TRY(m_issue, findIssue(m_view.board(), *request.ref));
        }
        if (!request.at.isEmpty()) {
            DD_TRY(m_before, parseMoment(request.at, m_view.session().now()));
        }
        if (wants(TimelineEntry::Commit))
            addCommits();
        if (wants(TimelineEntry::Decision))
            addDecisions();
        if (wants(TimelineEntry::Change) || wants(TimelineEntry::Comment))
            addEvents();
        if (wants(TimelineEntry::Change))
            addRecorded();
        if (wants(TimelineEntry::Change) && !m_issue)
            addImports();
        std::ranges::stable_sort(m_entries, std::greater(), &TimelineEntry::time);
        m_entries.resize(std::min(m_limit, m_entries.size()));
        return std::move(m_entries);
    }

private:
    bool wants(TimelineEntry::Kind kind) const { return !m_kind || m_kind == kind; }
    bool isByAgent(const QString &name) const
    {
        return m_agent.isEmpty() || name.compare(m_agent, Qt::CaseInsensitive) == 0;
    }

    QString called(const Node *issue) const
    {
        if (!issue)
            return Msg::tr("the project");
        return m_issue ? Msg::tr("this issue") : u'“' + shortened(qs(issue->title), 70) + u'”';
    }

    /// Unlike `arg`, this does not mind a sentence that leaves a part out.
    static QString filled(const char *sentence, const QStringList &parts)
    {
        const QStringList pieces = Msg::tr(sentence).split(u'%');
        QString text = pieces.first();
        for (const QString &piece : pieces.mid(1))
            text += parts.value(piece.left(1).toInt() - 1) + piece.mid(1);
        return text;
    }

    void add(TimelineEntry entry, const Node *issue)
    {
        if (issue && isVisible(m_view.board(), *issue)) {
            entry.issue = qs(refOf(issue->id));
            entry.issueId = qs(issue->id);
        }
        m_entries.push_back(std::move(entry));
    }

    void addEvents()
    {
        const Projection &projection = m_view.session().projection();
        const Events &sequence = projection.shared().order().sequence();
        const std::size_t enough = m_entries.size() + m_limit;
        for (auto at = sequence.rbegin(); at != sequence.rend() && m_entries.size() < enough; ++at) {
            const Event &event = **at;
            if (m_issue && at != sequence.rbegin() && *std::prev(at) == m_issue->created)
                break;
            if (!projection.shared().hasApplied(event) || (m_issue && event.node() != m_issue->id) ||
                timeOfId(event.id) >= m_before)
                continue;
            if (const ImportRun *run = m_issue ? nullptr : projection.imports().runOf(event.digest());
                run && run->review)
                continue;
            const auto kind =
                event.spec().subject == EntityKind::Comment ? TimelineEntry::Comment : TimelineEntry::Change;
            const bool isChore = event.action == Action::CreateContributor ||
                                 event.action == Action::CreateTag || event.action == Action::Rebalance ||
                                 event.action == Action::LockNode;
            const Provenance origin = m_view.provenanceOf(event);
            if (isChore || !wants(kind) || !isByAgent(origin.author))
                continue;
            const Node *node = m_view.board().node(event.node());
            const Node *issue = node && node->kind == NodeKind::Issue ? node : nullptr;
            Change change = describeEvent(event, m_view.board());
            if (const auto remark = DiffComment::parse(change.text))
                change.text = remark->summary();
            const char *sentence = issue ? sentenceFor(event.action) : nullptr;
            const bool quotes = !sentence || (!QByteArray(sentence).contains("%3") &&
                                              event.action != Action::AddIssue && !event.text.empty());
            add({qs(toHex(event.digest())), kind, origin.time, origin.author, origin.trust,
                 sentence ? filled(sentence, {origin.author, called(issue), shortened(change.text, 60)})
                          : origin.author + ": " + change.what,
                 quotes ? shortened(change.text.left(2000).simplified(), m_issue ? 2000 : 240) : QString()},
                issue);
        }
    }

    void addRecorded()
    {
        for (const auto &[owner, origin, change, digest, isExcluded] :
             recordHistory(m_view, m_issue ? m_issue->id : "")) {
            const ImportRun *run = m_view.session().projection().imports().runOf(digest);
            if (isExcluded || origin.time >= m_before || !isByAgent(origin.author) ||
                (!m_issue && run && run->review))
                continue;
            const Node *issue = m_view.board().node(owner);
            add({qs(toHex(digest)), TimelineEntry::Change, origin.time, origin.author, origin.trust,
                 filled(QT_TRANSLATE_NOOP("Msg", "%1 changed %2"), {origin.author, called(issue)}),
                 change.what + ": " + change.text},
                issue);
        }
    }

    /// One line for each of a person's, in place of all its changes. An agent could hide its work in one.
    void addImports()
    {
        for (const ImportRun &run : m_view.session().projection().imports().runs()) {
            if (!run.review || run.record->time >= m_before || !isByAgent(qs(run.signer->name)))
                continue;
            QStringList counts;
            if (run.created > 0)
                counts << Msg::tr("%n new issue(s)", nullptr, static_cast<int>(run.created));
            if (run.updated > 0)
                counts << Msg::tr("%n changed issue(s)", nullptr, static_cast<int>(run.updated));
            add({qs(toHex(run.record->digest())), TimelineEntry::Change, run.record->time,
                 qs(run.signer->name), Trust::Person,
                 filled(QT_TRANSLATE_NOOP("Msg", "%1 imported %2"),
                        {qs(run.signer->name), shortened(qs(run.file), 70)}),
                 counts.join(", ")},
                nullptr);
        }
    }

    void addDecisions()
    {
        ShowHistory request{.member = m_agent,
                            .before = std::min(m_before, m_view.session().now() + DayMs),
                            .limit = m_limit};
        if (m_issue)
            request.ref = m_issue->id;
        for (const Decision &decision :
             showHistory(m_view.session(), request).value_or(std::vector<Decision>())) {
            const Node *issue = m_view.board().node(decision.issueId.toStdString());
            const QString about = decision.about.isEmpty() ? Msg::tr("someone") : decision.about;
            add({decision.id, TimelineEntry::Decision, decision.time, decision.by, Trust::Person,
                 decision.import.isEmpty()
                     ? filled(sentenceForDecision(decision.kind), {decision.by, called(issue), about})
                     : Msg::tr("%1 rejected the import of %2").arg(decision.by, decision.import),
                 decision.reason},
                issue);
        }
    }

    void addCommits()
    {
        std::vector<const CodeCommit *> commits;
        for (const CodeCommit &entry : CommitBook::of(m_view.session()).all()) {
            if ((!m_issue || contains(entry.issues, m_issue)) && entry.commit->authored * 1000 < m_before &&
                (m_agent.isEmpty() || isByAgent(qs(entry.commit->author))))
                commits.push_back(&entry);
        }
        sortNewestFirst(commits);
        for (const CodeCommit *entry : std::span(commits).first(std::min(m_limit, commits.size()))) {
            const IndexedCommit &commit = *entry->commit;
            const Node *issue = entry->issues.empty() ? nullptr : entry->issues.front();
            const char *sentence = issue ? QT_TRANSLATE_NOOP("Msg", "%1 committed to %3 for %2")
                                         : QT_TRANSLATE_NOOP("Msg", "%1 committed to %3");
            add({qs(commit.sha), TimelineEntry::Commit, commit.authored * 1000, qs(commit.author),
                 Trust::Unverified,
                 filled(sentence, {qs(commit.author), called(issue), entry->source->label}),
                 qs(commit.subject)},
                issue);
        }
    }

    SharedReader m_view;
    QString m_agent;
    std::optional<TimelineEntry::Kind> m_kind;
    std::size_t m_limit;
    const Node *m_issue = nullptr;
    std::int64_t m_before = std::numeric_limits<std::int64_t>::max();
    std::vector<TimelineEntry> m_entries;
};

} // namespace

const char *nameOf(TimelineEntry::Kind kind)
{
    return std::array{"change", "comment", "commit", "decision"}[kind];
}

std::optional<TimelineEntry::Kind> timelineKindNamed(const QString &plural)
{
    const qsizetype place = QStringList{"changes", "comments", "commits", "decisions"}.indexOf(plural);
    return place < 0 ? std::nullopt : std::optional(static_cast<TimelineEntry::Kind>(place));
}

Result<std::vector<TimelineEntry>> showTimeline(Session &session, const ShowTimeline &request)
{
    return TimelineBuilder(session, request).run(request);
}

} // namespace dd
