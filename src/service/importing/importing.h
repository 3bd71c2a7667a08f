#pragma once

#include "interchange/foreignissue.h"
#include "service/session/session.h"

namespace dd {

struct ImportIssues {
    QString file;
    /// Where open issues go. By default that is the first lane.
    std::optional<std::string> lane;
    /// Whether only to say what would be imported.
    bool preview = false;
    /// As ReadingChoices::columns.
    QStringList columns;
    /// Whether to bring changes to issues that were imported before.
    bool update = false;
    /// Whether to adopt the file's issues straight away, and whether to leave out the finished ones then.
    bool adopt = false, onlyOpen = false;
    /// For a preview in which the user can choose: a table with no column for titles is then no error.
    bool mayLackTitles = false;

    bool operator==(const ImportIssues &) const = default;
};

struct Imported {
    struct Sample {
        /// Its key in the other tracker, its title, and its state and tags there.
        QString key, title, state;

        bool operator==(const Sample &) const = default;
    };
    /// An issue that was here already, and that the file has otherwise.
    struct Difference {
        QString ref, key, title;
        /// As in IssueChanges.
        QStringList brought, kept;

        bool operator==(const Difference &) const = default;
    };

    /// As in ForeignTracker.
    QString format, maker;
    int created = 0, skipped = 0, links = 0;
    /// Of those that are created.
    int open = 0, postponed = 0, finished = 0, notes = 0, comments = 0;
    /// How many earlier issues the file would change, and how many it did, which takes `update`.
    int differing = 0, updated = 0;
    std::vector<Difference> differences;
    /// In a preview: how many issues have text that the scanner marks.
    int marked = 0;
    int adopted = 0;
    /// Whether there is anything to write, and whether a column has the titles.
    bool bringsAnything = false, hasTitles = true;
    QStringList warnings;
    std::vector<ForeignColumn> columns;
    std::vector<ForeignStatus> statuses;
    /// The first few, in a preview.
    std::vector<Sample> samples;
    /// The id of the relay in which it waits, and that relay's key in the inbox. Only a person's import has
    /// one.
    QString relay, entry;
    /// Whether that relay changes orders.
    bool needsPerson = false;

    bool operator==(const Imported &) const = default;
};

/// Brings in another tracker's issues, all or none. They are not cleared for the gatekeeper unless they are
/// adopted. Like any other write, they go out with the next sync.
Result<Imported> importIssues(Session &session, const ImportIssues &request);

} // namespace dd
