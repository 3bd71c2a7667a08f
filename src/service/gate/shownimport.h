#pragma once

#include "service/gate/importreview.h"
#include "service/view/sharedreader.h"

namespace dd {

/// How many issues of each sort an import has.
struct ImportCounts {
    int open = 0, postponed = 0, finished = 0, notes = 0, changed = 0;

    /// Such as "68 open, 360 finished".
    QString text() const;
};

/// What the relay of a person's import has besides its changes.
struct ShownImport {
    struct Issue {
        QString ref, id, title;
        /// Its key in the other tracker.
        QString key;
        ImportedAs what = ImportedAs::Open;
    };

    /// Those of the first run, if later ones have joined it.
    QString file, format;
    std::vector<Issue> issues;
    ImportTies ties;
    int comments = 0, links = 0;

    int countOf(ImportedAs what) const
    {
        return static_cast<int>(std::ranges::count(issues, what, &Issue::what));
    }
    QString counts() const;
};

ShownImport shownImportOf(const SharedReader &reader, const InboundRelay &gathered);

} // namespace dd
