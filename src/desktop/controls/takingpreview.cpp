#include "desktop/controls/takingpreview.h"

#include "service/gate/history.h"
#include "service/gate/relays.h"
#include "service/people/succeeding.h"
#include "service/security/writeoff.h"

namespace dd {

QList<TakenLine> takenLinesOf(const std::vector<Taken::Example> &examples)
{
    QList<TakenLine> lines;
    for (QString last; const Taken::Example &example : examples) {
        lines << TakenLine{example};
        if (std::exchange(last, example.issue) == example.issue)
            lines.last().title.clear();
    }
    return lines;
}

void TakingPreview::ofRejection(const QStringList &relays)
{
    show([ids = utf8Of(relays)](AsPerson person) { return previewRejection(person, ids); });
}

void TakingPreview::ofWithdrawal(const QString &decision)
{
    show([id = decision.toStdString()](AsPerson person) { return previewWithdrawal(person, id); });
}

void TakingPreview::ofRevocation(const QString &key, const QString &since)
{
    show(
        [key, since](AsOwner owner) { return previewRevocation(owner, key.toStdString(), cutOffOf(since)); });
}

void TakingPreview::ofTakeOver(const QString &since)
{
    show([since](Session &session) { return previewTakeOver(session, cutOffOf(since)); });
}

void TakingPreview::ofWriteOff()
{
    show(previewWriteOff);
}

void TakingPreview::follow()
{
    if (!isActive() || !m_work)
        return m_preview.pause();
    m_preview.follow(project(), [work = m_work, choice = m_choice](Session &session) {
        return work(session).map(
            [&](const std::any &taken) { return Previewed{choice, std::any_cast<Taken>(taken)}; });
    });
}

bool TakingPreview::isKnown() const
{
    return m_preview.isLoaded() && m_preview.problem() == Problem() && m_preview->choice == m_choice;
}

QList<TakenLine> TakingPreview::examples() const
{
    return takenLinesOf(found().examples);
}

QList<TakenLine> TakingPreview::alsoGone() const
{
    return takenLinesOf(found().alsoGone);
}

QList<TakenLine> TakingPreview::kept() const
{
    return takenLinesOf(found().kept);
}

} // namespace dd
