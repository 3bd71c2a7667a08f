#pragma once

#include <QStringList>

#include <optional>
#include <string>

namespace dd {

inline constexpr const char *DiffMarker = "<!-- epiq-diff-comment:";

/// A remark on lines of a diff, in the form that Epiq gives a comment or an issue's description.
struct DiffComment {
    QString path, note;
    /// From 1, inclusive, each on its own side.
    int start = 0, end = 0;
    bool startsOnOld = false, endsOnOld = false;
    /// These two may be empty. `issueRef` is the issue that the diff belongs to, if the text is on another.
    QString sha, issueRef;
    QStringList lines;

    /// Quotes as many of the lines as fit into `units` of text.
    QString text(qsizetype units) const;
    /// The place and the note, without the quoted lines.
    QString summary() const;
    /// Nothing unless the text is in that form. The note and the lines are those that a reader of it sees.
    static std::optional<DiffComment> parse(const QString &text);

    bool operator==(const DiffComment &) const = default;
};

} // namespace dd
