#include "desktop/board/boardcontroller.h"

#include "service/issues/submitting.h"
#include "service/view/timetravel.h"

namespace dd {

void BoardController::attach()
{
    const auto update = [this] {
        refollow();
        Q_EMIT changed();
    };
    connect(navigation(), &Navigation::boardChanged, this, update);
    connect(navigation(), &Navigation::atChanged, this, update);
    connect(navigation(), &Navigation::queryChanged, this, [this, update] {
        m_limit = FirstCards;
        update();
    });
    connect(navigation(), &Navigation::selectionChanged, this, &BoardController::highlightedChanged);
    connect(navigation(), &Navigation::openIdChanged, this, &BoardController::highlightedChanged);
    connect(navigation()->catalogue(), &Catalogue::sizesChanged, this, &BoardController::showLanes);
    connect(navigation()->status(), &ProjectStatus::changed, this, [this] {
        if (navigation()->status()->isProtected() != m_isProtected)
            showLanes();
    });
    Q_EMIT changed();
    Q_EMIT highlightedChanged();
}

void BoardController::follow()
{
    const QString board = isActive() ? navigation()->board().id : QString();
    if (board.isEmpty()) {
        m_followed.reset();
        return m_board.pause();
    }
    const ShowBoard request{board.toStdString(), navigation()->query(), m_limit};
    const QString at = navigation()->at();
    if (const std::pair wanted(request, at); std::exchange(m_followed, wanted) == wanted)
        return;
    m_board.follow(
        project(),
        [request, at](Session &session) {
            return viewAt(session, at).and_then([&](const Reader &reader) {
                return showBoard(reader, request);
            });
        },
        FitsExcerpt);
}

void BoardController::showLanes()
{
    if (!navigation())
        return;
    m_isProtected = navigation()->status()->isProtected();
    m_lanes->setLanes(m_board->lanes, {navigation()->catalogue()->sizes(), m_isProtected});
}

bool BoardController::isEmpty() const
{
    return m_board.isLoaded() && navigation() && navigation()->query().isEmpty() &&
           navigation()->isEditable() &&
           std::ranges::all_of(m_board->lanes, [](const LaneContent &lane) { return lane.total == 0; });
}

bool BoardController::isEditable() const
{
    return navigation() && navigation()->isEditable() && !navigation()->board().closed;
}

QStringList BoardController::highlighted() const
{
    if (!navigation())
        return {};
    QStringList issues = navigation()->selection();
    if (!navigation()->openId().isEmpty())
        issues << navigation()->openId();
    return issues;
}

QStringList BoardController::issuesBetween(const QString &from, const QString &to) const
{
    return m_lanes->cardsBetween(from, to);
}

void BoardController::showMore(const QString &lane)
{
    if (const CardModel *cards = m_lanes->cardsOf(lane)) {
        m_limit = std::max(m_limit, 2 * static_cast<std::size_t>(cards->count()));
        refollow();
    }
}

void BoardController::click(const QString &issue, int modifiers)
{
    if (selectByClick(issue, modifiers))
        return;
    setCurrent({});
    navigation()->select({});
    navigation()->open(issue);
}

QString BoardController::currentOrOpen() const
{
    return current().isEmpty() ? navigation()->openId() : current();
}

void BoardController::step(int across, int down)
{
    stepTo(m_lanes->neighbour(currentOrOpen(), across, down));
}

void BoardController::carry(int across, int down)
{
    const QString issue = currentOrOpen();
    if (const auto destination = m_lanes->shifted(issue, across, down))
        move({issue}, *destination);
}

bool BoardController::toggleCurrent()
{
    const QString issue = currentOrOpen();
    if (!issue.isEmpty())
        navigation()->toggle(issue);
    return !issue.isEmpty();
}

bool BoardController::openCurrent()
{
    if (!current().isEmpty())
        navigation()->open(current());
    return !current().isEmpty();
}

void BoardController::pickUp(const QString &issue)
{
    if (!isEditable())
        return;
    const QStringList selection = navigation()->selection();
    m_dragged = selection.contains(issue) ? selection : QStringList{issue};
    Q_EMIT draggedChanged();
}

void BoardController::drop(const QString &lane, int row)
{
    if (const CardModel *cards = m_lanes->cardsOf(lane); cards && !m_dragged.isEmpty()) {
        // A card cannot go above itself.
        while (m_dragged.contains(cards->keyAt(row)))
            ++row;
        move(m_dragged, {lane, cards->keyAt(row)});
    }
    cancelDrag();
}

void BoardController::cancelDrag()
{
    if (!std::exchange(m_dragged, {}).isEmpty())
        Q_EMIT draggedChanged();
}

void BoardController::move(const QStringList &issues, const LaneModel::Destination &to)
{
    if (!isEditable())
        return;
    const ChangeIssues request{
        .refs = utf8Of(issues), .lane = to.lane.toStdString(), .before = to.before.toStdString()};
    m_mover->run(project(), [request](Session &session) { return changeIssues(session, request); });
}

} // namespace dd
