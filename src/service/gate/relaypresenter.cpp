#include "service/gate/relaypresenter.h"

#include "base/text.h"
#include "service/gate/markedtext.h"
#include "service/view/changes.h"

namespace dd {

class RelayPresenter::Changes
{
public:
    /// `key` is what an edit names. `by` is set for a dependency that someone else wrote.
    void add(const Change &change, const QString &key, const QString &by = {})
    {
        const std::vector<Finding> found = scanText(change.text);
        for (const Finding &finding : found) {
            findings << QJsonObject{
                {"kind", finding.name()},
                {"message", finding.message()},
                {"alarm", finding.isAlarm()},
                {"text", revealed(shortened(change.text.mid(finding.span.start, finding.span.length), 120))}};
        }
        rows << QJsonObject{{"key", key},
                            {"what", change.what},
                            {"text", change.text},
                            {"field", by.isEmpty() ? change.field : ""},
                            {"by", by},
                            {"runs", markedRuns(change.text, change.before, found)}};
        text << (change.text.isEmpty() ? change.what : change.what + ": " + change.text);
    }

    QJsonArray rows, findings;
    QStringList text;
};

QJsonObject RelayPresenter::common(RelaySnapshot snapshot, const Board &board, const Changes &changes,
                                   std::int64_t time)
{
    QJsonObject json{{"id", qs(snapshot.id())},   {"direction", snapshot.outbound ? "out" : "in"},
                     {"issue", QJsonValue::Null}, {"text", changes.text.join(u'\n')},
                     {"changes", changes.rows},   {"findings", changes.findings},
                     {"verdicts", QJsonArray()},  {"needsOverride", false},
                     {"time", isoTime(time)}};
    if (!snapshot.issue.empty())
        json["issue"] = qs(refOf(snapshot.issue));
    if (const Node *issue = board.node(snapshot.issue)) {
        const Node *shared = m_view.board().node(issue->id);
        json["isOnBoard"] = shared && isVisible(m_view.board(), *shared);
        json["issueId"] = qs(issue->id);
        json["title"] = qs(issue->title);
        json["lane"] = qs(parentOf(board, *issue).title);
    }
    m_snapshots.push_back(std::move(snapshot));
    return json;
}

QJsonArray RelayPresenter::impersonation(const QString &claimedName) const
{
    for (const Member *member : m_session.projection().roster().members()) {
        if (looksAlike(claimedName, qs(member->name))) {
            const QString message = member->revoked ? Msg::tr("Uses the name of %1, whose key is revoked")
                                                    : Msg::tr("Uses the name of %1, without their key");
            return {QJsonObject{{"kind", "look-alike"},
                                {"message", message.arg(qs(member->name))},
                                {"alarm", true},
                                {"text", revealed(claimedName)}}};
        }
    }
    return {};
}

QJsonObject RelayPresenter::present(const InboundRelay &relay)
{
    const Projection &projection = m_session.projection();
    const Board &board = m_view.board();
    QString author = relay.author ? qs(relay.author->name) : Msg::tr("an unknown key");
    Changes changes;
    if (!relay.author && !relay.own.empty()) {
        author = m_view.provenanceOf(*relay.own.back()).author;
        changes.findings = impersonation(author);
    }
    for (const Event *event : relay.lines) {
        const Provenance provenance = m_view.provenanceOf(*event);
        const bool borrowed = provenance.member != relay.author ||
                              (event->node() != relay.issue && event->action == Action::AddIssue);
        changes.add(describeEvent(*event, board, &projection.cleared().board()), qs(toHex(event->digest())),
                    borrowed ? provenance.author : QString());
    }
    for (const IssueRecord &change : relay.records)
        changes.add(describeLink(change.link().value(), board, &projection.cleared().board()),
                    qs(toHex(change.record->digest())));

    RelaySnapshot snapshot = RelaySnapshot::of(projection, relay);
    const std::vector<Verdict> verdicts = m_verdicts.on(snapshot.lines);
    QJsonObject json = common(std::move(snapshot), board, changes, relay.time);
    QJsonArray verdictRows;
    for (const Verdict &verdict : verdicts)
        verdictRows << QJsonObject{{"auditor", qs(verdict.auditor->name)},
                                   {"verdict", qs(verdict.verdict)},
                                   {"reason", qs(verdict.reason)}};
    json["verdicts"] = verdictRows;
    json["needsOverride"] = m_verdicts.needOverride(verdicts);
    json["author"] = author;
    json["trust"] = qs(nameOf(relay.author ? Trust::Agent : Trust::Unverified));
    json["urgent"] = relay.urgent;
    json["attention"] = std::array{"", "report", "question"}[static_cast<std::size_t>(relay.attention)];
    return json;
}

QJsonObject RelayPresenter::present(const std::vector<Draft> &drafts)
{
    const Projection &projection = m_session.projection();
    const Member *gatekeeper = projection.roster().find(drafts.front().author);
    const Actor actor = gatekeeper ? Actor{gatekeeper->actor, gatekeeper->name} : Actor{"unknown", "unknown"};
    if (!m_draftBoard)
        m_draftBoard.emplace(m_session);
    DraftBoard &preview = *m_draftBoard;
    Changes changes;
    for (Draft draft : drafts) {
        const QString key = qs(toHex(draft.digest));
        const Intent &intent = draft.intent;
        const Result<Events> events = preview->apply(draft.intent, actor);
        QStringList shown;
        const auto show = [&](const Change &change) {
            changes.add(change, key + u':' + change.field);
            shown << change.text.simplified();
        };
        if (!events)
            show({Msg::tr("No longer applies"), events.error().message});
        for (const Event *event : events.value_or(Events())) {
            if (event->action != Action::CreateTag && event->action != Action::Rebalance)
                show(describeEvent(*event, preview->board(), &projection.cleared().board()));
        }
        for (const Link &link : intent.links())
            show(describeLink(link, preview->board()));
        // Which events a draft needs can change before it is approved, so none of its words may go unshown.
        std::vector<std::string> words{intent.title.value_or(""), intent.body.value_or(""),
                                       intent.links().empty() ? intent.name : ""};
        words.insert(words.end(), intent.tags.begin(), intent.tags.end());
        words.insert(words.end(), intent.assignees.begin(), intent.assignees.end());
        for (const std::string &word : words) {
            if (!word.empty() && !shown.contains(qs(word).simplified()))
                show({Msg::tr("As drafted"), qs(word)});
        }
        if (shown.isEmpty())
            show({Msg::tr("Already so: %1").arg(qs(intent.verb))});
    }
    QJsonObject json = common(RelaySnapshot::of(drafts), preview->board(), changes, drafts.back().time);
    json["author"] = qs(actor.name);
    json["trust"] = qs(nameOf(Trust::Agent));
    json["urgent"] = true;
    json["attention"] = "";
    return json;
}

} // namespace dd
