#include "service/boards/labels.h"

#include "base/text.h"
#include "board/structure.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

std::vector<LabelUse> labelsInUse(const Board &board, const Table<Label> &table,
                                  std::vector<Index> Node::*list)
{
    std::vector<int> uses(table.size());
    for (const Node &node : board.nodes) {
        for (const Index label : node.*list)
            uses[label] += node.deleted || isClosed(board, node) ? 0 : 1;
    }
    std::vector<LabelUse> labels;
    for (const Label &label : table) {
        if (label.live)
            labels.push_back({qs(label.id), qs(label.name), uses[table.indexOf(label)]});
    }
    std::ranges::stable_sort(labels, std::greater(), &LabelUse::open);
    return labels;
}

Result<QString> setTagLive(Session &session, const std::string &name, bool live)
{
    QString id;
    DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
        const Table<Label> &tags = planner.board().tags;
        const auto tag = std::ranges::find_if(tags, [&](const Label &other) {
            return other.live != live && (other.id == name || sameIgnoringCase(other.name, name));
        });
        if (tag == tags.end())
            return fail(ErrorCode::UnknownTag,
                        (live ? Msg::tr("No deleted tag is called “%1”.") : Msg::tr("No tag is called “%1”."))
                            .arg(shortened(qs(name), 60)));
        id = qs(tag->id);
        if (live)
            return planTagRestoration(planner, *tag);
        planTagRemoval(planner, *tag);
        return {};
    }));
    return id;
}

} // namespace

std::vector<LabelUse> listTags(Session &session)
{
    const Board &board = session.projection().shared().board();
    return labelsInUse(board, board.tags, &Node::tags);
}

std::vector<LabelUse> listAssignees(Session &session)
{
    const Board &board = session.projection().shared().board();
    return labelsInUse(board, board.contributors, &Node::assignees);
}

Result<QString> deleteTag(Session &session, const std::string &tag)
{
    return setTagLive(session, tag, false);
}

Result<QString> restoreTag(Session &session, const std::string &tag)
{
    return setTagLive(session, tag, true);
}

} // namespace dd
