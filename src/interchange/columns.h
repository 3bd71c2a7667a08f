#pragma once

#include <QStringList>

#include <optional>
#include <vector>

/// What the headings of a table, or the keys of JSON records, mean.
namespace dd {

/// What becomes of a column. Users can choose any up to `Nothing`.
enum class Use : std::uint8_t {
    Title,
    Key,
    Description,
    Criteria,
    Status,
    /// A date, or a yes or no.
    Closed,
    Tags,
    /// A tag, whatever commas it has.
    Type,
    Priority,
    Assignees,
    Author,
    Created,
    Due,
    Estimate,
    Goal,
    Comments,
    Parent,
    Blocks,
    BlockedBy,
    Related,
    DuplicateOf,
    /// A line of the description.
    Line,
    Nothing,

    Uid,
    Url,
    /// A part of the description under its own heading.
    Section,
    Category,
    Resolution,
    Archived,
    /// A date until which it is put off, or a yes for something that is no work.
    Deferred,
    Started,
    Updated,
    Seconds,
    Minutes,
    Board,
    Children,
    /// A link whose kind is in `Column::label`.
    OutwardLink,
    InwardLink,
    Dependencies,
    /// The accounts of the people in the columns before it.
    Accounts,
};

/// As `--column` and previews spell it. Those that users cannot choose share names.
const char *nameOf(Use use);
/// Also by any heading that means it, such as "labels".
std::optional<Use> useNamed(const QString &name);
inline bool canBeChosen(Use use)
{
    return use <= Use::Nothing;
}

struct Column {
    /// `label` is the heading without what Jira wraps it in.
    QString heading, label;
    Use use = Use::Line;
    /// Of several columns with one use, the lowest comes first.
    qsizetype rank = 0;
};

enum class Dialect : std::uint8_t { Sheet, Jira, Linear, OwnSheet, Beads, GitHub };

/// For a table's headings.
Dialect dialectOf(const QStringList &headings);
std::vector<Column> columnsOf(const QStringList &headings, Dialect dialect);
bool isKnownHeading(const QString &heading);

/// Only the letters, in lower case and without accents, by which names are compared.
QString lettersOf(const QString &text);

} // namespace dd
