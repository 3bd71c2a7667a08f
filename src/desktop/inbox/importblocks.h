#pragma once

#include "desktop/binding/values.h"
#include "desktop/inbox/blockwriter.h"
#include "service/inbox/pages.h"

namespace dd {

/// Which of an import's issues its page lists.
struct ImportBrowsing {
    static constexpr int Step = 100;

    /// Words to look for, and the id of one of `shelvesOf`.
    QString words, shelf;
    int shown = Step;
    /// The ref of the issue whose text is on show.
    QString opened;
};

/// The ways to narrow the list, with their counts.
QList<Choice> shelvesOf(const Relay &import);

/// The page of a person's import. Its counts, what the scanner marks and whatever others wrote must be read.
/// The person's own file need not be.
void writeImport(BlockWriter &out, const InboxPage &page, const Amendments &amendments,
                 const ImportBrowsing &browsing);

} // namespace dd
