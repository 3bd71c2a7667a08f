#pragma once

#include "board/state.h"
#include "trust/links.h"

#include <QString>

namespace dd {

/// What one line does, in words. `what` is ours alone; all that the line's author wrote is in `text`.
struct Change {
    QString what;
    QString text;
    /// The text that it replaces, if the earlier board had one.
    std::optional<QString> before;
    /// "title", "description" or "comment" where a person may put their own wording instead.
    const char *field = "";
};

/// Names are looked up on `board`, and replaced text on `earlier`.
Change describeEvent(const Event &event, const Board &board, const Board *earlier = nullptr);
Change describeLink(const Link &link, const Board &board);

} // namespace dd
