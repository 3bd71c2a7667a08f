#include "desktop/inbox/decisionhistory.h"

#include "base/text.h"

namespace dd {

namespace {

struct DecisionWords {
    /// %1 decided, and %2 is whose work or key it was about.
    const char *sentence;
    bool isAssent;
};

// In the order of Decision::Kind.
constexpr auto WordsOfDecisions = std::to_array<DecisionWords>({
    {QT_TRANSLATE_NOOP("Msg", "%1 approved what %2 wrote"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 sent out what %2 wrote"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 rejected what %2 wrote"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 withdrew the approval of what %2 wrote"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 reworded what %2 wrote"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 did not let %2 in"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 quarantined changes"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 put changes back on the board"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 approved the board as it was"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 let %2 in"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 revoked %2"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 changed the rules of the gate"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 held back what the gatekeeper wrote"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 named %2 as the founder's successor"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 took over from the founder"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 wrote off missing changes"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 purged changes"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 accepted the work of %2"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 requested changes"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 answered %2"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 made an issue an order"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 let a plan run"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 stopped a plan"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 paused %2"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 stopped %2"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 resumed %2"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 took an order from %2"), false},
    {QT_TRANSLATE_NOOP("Msg", "%1 went on waiting for a silent agent"), true},
    {QT_TRANSLATE_NOOP("Msg", "%1 adopted the import of %2"), true},
});

QString sentenceOf(const Decision &decision)
{
    const QString about = decision.about.isEmpty() ? Msg::tr("an unverified author") : decision.about;
    if (decision.automatic)
        return Msg::tr("The app of %1 approved a status change by %2").arg(decision.by, about);
    if (!decision.import.isEmpty())
        return Msg::tr("%1 rejected the import of %2").arg(decision.by, decision.import);
    const QString sentence = Msg::tr(WordsOfDecisions.at(decision.kind).sentence);
    return sentence.contains("%2") ? sentence.arg(decision.by, about) : sentence.arg(decision.by);
}

} // namespace

QVariant DecisionModel::valueOf(int row, int role) const
{
    const auto &decision = itemAt<Decision>(row);
    switch (static_cast<Role>(role)) {
    case KindRole: return QString(nameOf(decision.kind));
    case SentenceRole: return sentenceOf(decision);
    case IsAssentRole: return WordsOfDecisions.at(decision.kind).isAssent;
    case TimeRole: return isoTime(decision.time);
    case IssueRole: return decision.title ? decision.issueId : QString();
    case TitleRole: return decision.title.value_or(QString());
    case TextRole: return decision.text.value_or(QString());
    case ReasonRole: return decision.reason;
    case OverrideReasonRole: return decision.overrideReason;
    case CanWithdrawRole: return decision.canWithdraw;
    case CanLiftRole: return decision.canLift;
    }
    return {};
}

void DecisionHistory::follow()
{
    if (isActive())
        m_history.follow(project(), [limit = m_limit](Session &session) {
            return showHistory(session, {.limit = limit});
        });
    else
        m_history.pause();
}

void DecisionHistory::present()
{
    // The drafts that one decision held back, such as those of a dropped order, are one row for each issue.
    std::vector<Decision> rows;
    for (const Decision &decision : *m_history) {
        Decision *last = rows.empty() ? nullptr : &rows.back();
        if (last && decision.kind == Decision::HeldBack && last->kind == Decision::HeldBack &&
            last->time == decision.time && last->issue == decision.issue)
            last->text =
                QString(decision.text.value_or(QString()) + u'\n' + last->text.value_or(QString())).trimmed();
        else
            rows.push_back(decision);
    }
    m_decisions->show(rows);
    Q_EMIT changed();
}

void DecisionHistory::withdraw(const QString &decision, const QString &reason)
{
    m_reversing->run(project(), [id = decision.toStdString(), why = reason.toStdString()](AsPerson person) {
        return withdrawApproval(person, id, why);
    });
}

void DecisionHistory::lift(const QString &decision)
{
    m_reversing->run(project(),
                     [id = decision.toStdString()](AsPerson person) { return liftExclusion(person, id); });
}

void DecisionHistory::readMore()
{
    if (m_history->size() < m_limit)
        return;
    m_limit += Batch;
    refollow();
}

} // namespace dd
