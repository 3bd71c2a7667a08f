#pragma once

#include "board/fields.h"
#include "board/link.h"
#include "board/state.h"
#include "reading/progress.h"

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

/// What the reader of `earlier` calls a thing, or will once its creation is cleared.
QString nameForReader(const Board &board, const Board *earlier, EntityKind entity, std::string_view id);

/// Given `earlier`, names are the ones that its reader would see: its own, or else those that things were
/// created with. Replaced text is looked up there too.
Change describeEvent(const Event &event, const Board &board, const Board *earlier = nullptr);
/// For someone who is to decide on it: `what` also names the lane, board, label or comment that is changed.
Change describeWithSubject(const Event &event, const Board &board, const Board *earlier = nullptr);
Change describeLink(const Link &link, const Board &board, const Board *earlier = nullptr);
Change describeField(const FieldValue &field, const Board &board, const Board *earlier = nullptr);
/// It names every criterion that is claimed, even one that the order does not have.
Change describeResult(const Progress &result, qsizetype criteria);

} // namespace dd
