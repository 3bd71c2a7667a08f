#include "desktop/shell/catalogue.h"

#include "service/view/sharedreader.h"

namespace dd {

namespace {

template <class Named>
QStringList namesInCatalogue(const std::vector<Named> &things)
{
    QStringList names;
    for (const Named &thing : things)
        names << thing.name;
    return names;
}

} // namespace

QString BoardValue::shownTitle() const
{
    return closed ? Catalogue::tr("Closed") : title == "Default" ? Catalogue::tr("Board") : title;
}

void Catalogue::follow()
{
    // Every excerpt has all boards and lanes.
    m_boards.follow(
        project(), [](Session &session) { return listBoards(SharedReader(session)); }, FitsExcerpt);
    m_repos.follow(project(), [](Session &session) { return listRepos(session, true); });
    m_goals.follow(project(), listGoals);
    m_tags.follow(project(), listTags);
    m_assignees.follow(project(), listAssignees);
    m_sizes.follow(project(), listChangeSizes);
}

QList<BoardValue> Catalogue::boardValues() const
{
    QList<BoardValue> values = valuesOf<BoardValue>(boards());
    std::ranges::stable_partition(values, [](const BoardValue &board) { return !board.closed; });
    return values;
}

QList<Choice> Catalogue::laneChoices() const
{
    const bool hasSeveral = std::ranges::count(boards(), false, &BoardSummary::closed) > 1;
    QList<Choice> choices;
    for (const BoardSummary &board : boards()) {
        for (const LaneSummary &lane : board.closed ? std::span<const LaneSummary>() : board.lanes)
            choices << Choice{lane.id,
                              hasSeveral ? BoardValue{board}.shownTitle() + " / " + lane.title : lane.title};
    }
    return choices;
}

QList<Choice> Catalogue::goalChoices() const
{
    QList<Choice> choices;
    for (const Goal &goal : goals())
        choices << Choice{goal.id, goal.name};
    return choices;
}

QStringList Catalogue::goalNames() const
{
    return namesInCatalogue(goals());
}

QStringList Catalogue::tagNames() const
{
    return namesInCatalogue(tags());
}

QStringList Catalogue::assigneeNames() const
{
    return namesInCatalogue(assignees());
}

} // namespace dd
