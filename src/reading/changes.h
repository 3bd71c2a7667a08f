#pragma once

#include "board/link.h"
#include "board/state.h"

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

/// Given `earlier`, names are the ones that its reader would see: its own, or else those that things were
/// created with. Replaced text is looked up there too.
Change describeEvent(const Event &event, const Board &board, const Board *earlier = nullptr);
Change describeLink(const Link &link, const Board &board, const Board *earlier = nullptr);

} // namespace dd
