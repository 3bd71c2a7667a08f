#include "service/issues/comments.h"

#include "board/structure.h"
#include "service/write/transaction.h"

namespace dd {

Result<> changeComment(Session &session, const std::string &id, const std::optional<std::string> &text)
{
    return writeEvents(session, [&](Planner &planner) -> Result<> {
        if (const Remark *comment = planner.board().comments.find(id))
            return planCommentChange(planner, *comment, text);
        return fail(ErrorCode::UnknownComment, Msg::tr("No comment has that id."), Remedy::ListComments);
    });
}

} // namespace dd
