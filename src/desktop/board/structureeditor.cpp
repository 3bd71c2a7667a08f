#include "desktop/board/structureeditor.h"

#include "service/boards/boards.h"

namespace dd {

namespace {

std::optional<std::string> textIfReworded(const QString &typed, const QString &shown)
{
    return typed == shown ? std::nullopt : std::optional(typed.toStdString());
}

LaneSummary laneWithId(const BoardSummary &board, const QString &id)
{
    const auto found = std::ranges::find(board.lanes, id, &LaneSummary::id);
    return found == board.lanes.end() ? LaneSummary{{.id = id}} : *found;
}

} // namespace

void StructureEditor::begin(Subject subject, const QString &lane)
{
    const BoardValue board = navigation()->board();
    m_subject = subject;
    switch (subject) {
    case NewBoard: m_shown = {}; break;
    case NewLane: m_shown = {.id = board.id}; break;
    case ShownBoard: m_shown = static_cast<const Container &>(board); break;
    case Lane: m_shown = static_cast<const Container &>(laneWithId(board, lane)); break;
    }
    Q_EMIT begun();
}

void StructureEditor::save(const QString &title, const QString &description)
{
    const std::string id = m_shown.id.toStdString();
    const auto newTitle = textIfReworded(title, m_shown.title);
    const auto newDescription = textIfReworded(description, m_shown.description);
    switch (m_subject) {
    case NewBoard:
        return m_write->run(
            project(),
            [request = dd::NewBoard{title.toStdString(), description.toStdString()}](Session &session) {
                return newBoard(session, request);
            },
            [this](const QString &board) { navigation()->showBoard(board); });
    case NewLane:
        return m_write->run(project(),
                            [request = dd::NewLane{title.toStdString(), description.toStdString(), id}](
                                Session &session) { return newLane(session, request); });
    case ShownBoard:
        return m_write->run(project(), [request = EditBoard{id, newTitle, newDescription}](Session &session) {
            return editBoard(session, request);
        });
    case Lane:
        return m_write->run(project(), [request = EditLane{id, newTitle, newDescription}](Session &session) {
            return editLane(session, request);
        });
    }
}

void StructureEditor::remove()
{
    const std::string id = m_shown.id.toStdString();
    if (m_subject == ShownBoard)
        m_write->run(project(), [id](Session &session) { return deleteBoard(session, id); });
    else if (m_subject == Lane)
        m_write->run(project(), [id](Session &session) { return deleteLane(session, {id}); });
}

void StructureEditor::toggleDone(const QString &lane)
{
    const EditLane request{.lane = lane.toStdString(), .done = !laneWithId(navigation()->board(), lane).done};
    m_laneWrite->run(project(), [request](Session &session) { return editLane(session, request); });
}

void StructureEditor::toggleBacklog(const QString &lane)
{
    const EditLane request{.lane = lane.toStdString(),
                           .backlog = !laneWithId(navigation()->board(), lane).backlog};
    m_laneWrite->run(project(), [request](Session &session) { return editLane(session, request); });
}

void StructureEditor::shiftLane(const QString &lane, bool later)
{
    const std::vector<LaneSummary> lanes = navigation()->board().lanes;
    const auto found = std::ranges::find(lanes, lane, &LaneSummary::id);
    if (found == lanes.end() || found == (later ? lanes.end() - 1 : lanes.begin()))
        return;
    EditLane request{.lane = lane.toStdString(), .last = true};
    if (const auto next = later ? found + 2 : found - 1; next != lanes.end())
        request.before = next->id.toStdString();
    m_laneWrite->run(project(), [request](Session &session) { return editLane(session, request); });
}

} // namespace dd
