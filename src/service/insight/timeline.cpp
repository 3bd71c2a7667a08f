#include "base/text.h"
#include "service/operation/catalogue.h"
#include "service/review/commitbook.h"
#include "service/view/changes.h"
#include "service/view/query.h"
#include "service/view/timetravel.h"

#include <QJsonArray>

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

const char *sentenceForDecision(const QString &kind)
{
    static const std::map<QString, const char *> sentences{
        {"approved", QT_TRANSLATE_NOOP("Msg", "%1 approved what %3 wrote on %2")},
        {"released", QT_TRANSLATE_NOOP("Msg", "%1 released what %3 drafted on %2")},
        {"rejected", QT_TRANSLATE_NOOP("Msg", "%1 rejected what %3 wrote on %2")},
        {"reworded", QT_TRANSLATE_NOOP("Msg", "%1 reworded what %3 wrote on %2")},
        {"withdrew", QT_TRANSLATE_NOOP("Msg", "%1 withdrew an approval on %2")},
        {"held back", QT_TRANSLATE_NOOP("Msg", "%1 held back a draft on %2")},
        {"enrolled", QT_TRANSLATE_NOOP("Msg", "%1 enrolled %3")},
        {"revoked", QT_TRANSLATE_NOOP("Msg", "%1 revoked the key of %3")},
        {"declined", QT_TRANSLATE_NOOP("Msg", "%1 declined a request to join")},
        {"policy", QT_TRANSLATE_NOOP("Msg", "%1 changed the policy")},
        {"baseline", QT_TRANSLATE_NOOP("Msg", "%1 protected the board")},
        {"lifted", QT_TRANSLATE_NOOP("Msg", "%1 put lines back on the board")},
    };
    return valueOr(sentences, kind, QT_TRANSLATE_NOOP("Msg", "%1 quarantined lines"));
}

class TimelineBuilder
{
public:
    TimelineBuilder(Session &session, const Args &args)
        : m_view(session), m_agent(args.value("agent").toString()), m_kind(args.text("kind")),
          m_limit(static_cast<std::size_t>(args.number("limit", 100)))
    {
    }

    Reply run(const Args &args)
    {
        Session &session = m_view.session();
        if (args.has("ref")) {
            DD_TRY(m_issue, findIssue(m_view.board(), args.text("ref")));
        }
        if (!args.text("at").empty()) {
            DD_TRY(m_before, parseMoment(args.value("at").toString(), session.now()));
        }
        if (wants("commits"))
            addCommits();
        if (wants("decisions"))
            addDecisions();
        if (wants("changes") || wants("comments"))
            addEvents();
        std::ranges::stable_sort(m_entries, std::greater(),
                                 [](const QJsonObject &entry) { return entry["time"].toString(); });
        QJsonArray rows;
        std::ranges::copy(std::span(m_entries).first(std::min(m_limit, m_entries.size())),
                          std::back_inserter(rows));
        return rows;
    }

private:
    bool wants(std::string_view kind) const { return m_kind.empty() || m_kind == kind; }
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

    void add(QJsonObject entry, const Node *issue)
    {
        if (issue && isVisible(m_view.board(), *issue)) {
            entry["issue"] = qs(refOf(issue->id));
            entry["issueId"] = qs(issue->id);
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
            const bool isComment = event.spec().subject == EntityKind::Comment;
            const bool isChore = event.action == Action::CreateContributor ||
                                 event.action == Action::CreateTag || event.action == Action::Rebalance ||
                                 event.action == Action::LockNode;
            const Provenance origin = m_view.provenanceOf(event);
            if (isChore || !wants(isComment ? "comments" : "changes") || !isByAgent(origin.author))
                continue;
            const Node *node = m_view.board().node(event.node());
            const Node *issue = node && node->kind == NodeKind::Issue ? node : nullptr;
            const Change change = describeEvent(event, m_view.board());
            const char *sentence = issue ? sentenceFor(event.action) : nullptr;
            const bool quotes = !sentence || (!QByteArray(sentence).contains("%3") &&
                                              event.action != Action::AddIssue && !event.text.empty());
            add({{"id", qs(toHex(event.digest()))},
                 {"kind", isComment ? "comment" : "change"},
                 {"time", isoTime(origin.time)},
                 {"author", origin.author},
                 {"trust", qs(nameOf(origin.trust))},
                 {"sentence",
                  sentence ? filled(sentence, {origin.author, called(issue), shortened(change.text, 60)})
                           : origin.author + ": " + change.what},
                 {"text",
                  quotes ? shortened(change.text.left(2000).simplified(), m_issue ? 2000 : 240) : QString()}},
                issue);
        }
    }

    void addDecisions()
    {
        const Board &board = m_view.board();
        QJsonObject request{{"limit", static_cast<qint64>(m_limit)},
                            {"before", isoTime(std::min(m_before, m_view.session().now() + DayMs))},
                            {"member", m_agent}};
        if (m_issue)
            request["ref"] = qs(m_issue->id);
        for (const auto &value :
             invoke(m_view.session(), "relay history", request).value_or(QJsonValue()).toArray()) {
            const QJsonObject decision = value.toObject();
            const Node *issue = board.node(decision["issueId"].toString().toStdString());
            const QString about = decision["about"].toString();
            add({{"id", decision["id"]},
                 {"kind", "decision"},
                 {"time", decision["time"]},
                 {"author", decision["by"]},
                 {"trust", "person"},
                 {"text", decision["reason"]},
                 {"sentence", filled(sentenceForDecision(decision["kind"].toString()),
                                     {decision["by"].toString(), called(issue),
                                      about.isEmpty() ? Msg::tr("someone") : about})}},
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
            add({{"id", qs(commit.sha)},
                 {"kind", "commit"},
                 {"time", isoTime(commit.authored * 1000)},
                 {"author", qs(commit.author)},
                 {"trust", qs(nameOf(Trust::Unverified))},
                 {"text", qs(commit.subject)},
                 {"sentence", filled(issue ? QT_TRANSLATE_NOOP("Msg", "%1 committed to %3 for %2")
                                           : QT_TRANSLATE_NOOP("Msg", "%1 committed to %3"),
                                     {qs(commit.author), called(issue), entry->source->label})}},
                issue);
        }
    }

    SharedReader m_view;
    QString m_agent;
    std::string m_kind;
    std::size_t m_limit;
    const Node *m_issue = nullptr;
    std::int64_t m_before = std::numeric_limits<std::int64_t>::max();
    std::vector<QJsonObject> m_entries;
};

Reply showTimeline(Session &session, const Args &args)
{
    return TimelineBuilder(session, args).run(args);
}

} // namespace

Operations timelineOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"timeline",
         "Tell what happened in sentences, newest first, with commits and decisions",
         Access::NotGatekeeper,
         {{"ref", Issue, Positional, "Only this issue"},
          {"agent", Word, Option, "Only what this agent or person did"},
          {"kind", Word, Option, "Only one kind", "changes|comments|commits|decisions"},
          AtParam,
          {"limit", Number, Option, "At most so many (default: 100)"}},
         showTimeline},
    };
}

} // namespace dd
