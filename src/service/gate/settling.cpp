#include "service/gate/settling.h"

#include "board/queries.h"
#include "trust/clearable.h"

namespace dd {

Result<> settleMismatch(Transaction &transaction, const Projection &projection, const Mismatch &mismatch,
                        WhichBoard chosen)
{
    const bool keepsShared = chosen == WhichBoard::Shared;
    const auto &[event, record] = keepsShared ? mismatch.shared : mismatch.cleared;
    const Board &other = keepsShared ? projection.cleared().board() : projection.shared().board();
    if (!keepsShared && !mismatch.strays.empty()) {
        transaction.recordLines(RecordKind::Exclude, mismatch.strays, {},
                                JsonWriter().text("why", "reject").text("issue", mismatch.issue));
    } else if (record) {
        transaction.addIssueRecord(*record);
    } else if (event && missingReferences(other, *event).empty() && (!keepsShared || isClearable(*event))) {
        transaction.planner().add(event->action, payloadOf(*event));
        transaction.seal();
    } else if (keepsShared) {
        return fail(ErrorCode::NotClearable,
                    Msg::tr("The board's version cannot be given to the gatekeeper."),
                    Msg::tr("Reject it, which keeps the gatekeeper's version."));
    } else {
        return fail(ErrorCode::NotClearable,
                    Msg::tr("The gatekeeper's version cannot be put back on the board."),
                    Msg::tr("Approve it, which keeps the board's version."));
    }
    return {};
}

} // namespace dd
