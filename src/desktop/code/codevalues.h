#pragma once

#include "desktop/binding/values.h"
#include "service/review/review.h"

/// The commits, files and selected lines of a review, as QML reads them.
namespace dd {

struct ReviewCommit : CommitInfo {
    Q_GADGET
    QML_VALUE_TYPE(reviewCommit)
    Q_PROPERTY(QString sha MEMBER sha CONSTANT)
    Q_PROPERTY(QString subject MEMBER subject CONSTANT)
    Q_PROPERTY(QString repo MEMBER repo CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString time READ timeText CONSTANT)
    Q_PROPERTY(QString branch MEMBER branch CONSTANT)
    Q_PROPERTY(bool merged MEMBER merged CONSTANT)
    Q_PROPERTY(bool ambiguous MEMBER ambiguous CONSTANT)

public:
    QString timeText() const { return isoTime(time); }
};

/// What a heading says of a changed file. It has none of the file's lines, so it is cheap to copy.
struct ChangedFile {
    Q_GADGET
    QML_VALUE_TYPE(changedFile)
    /// Its place among the review's files.
    Q_PROPERTY(int index MEMBER index CONSTANT)
    Q_PROPERTY(QString repo MEMBER repo CONSTANT)
    Q_PROPERTY(QString path MEMBER path CONSTANT)
    Q_PROPERTY(QString oldPath MEMBER oldPath CONSTANT)
    Q_PROPERTY(bool isNew READ isNew CONSTANT)
    Q_PROPERTY(bool isDeleted READ isDeleted CONSTANT)
    Q_PROPERTY(bool isRenamed READ isRenamed CONSTANT)
    Q_PROPERTY(bool isModified READ isModified CONSTANT)
    Q_PROPERTY(bool isBinary READ isBinary CONSTANT)
    Q_PROPERTY(bool isHuge READ isHuge CONSTANT)
    Q_PROPERTY(bool isSubmodule READ isSubmodule CONSTANT)
    /// In lines.
    Q_PROPERTY(int added MEMBER added CONSTANT)
    Q_PROPERTY(int removed MEMBER removed CONSTANT)
    /// In bytes.
    Q_PROPERTY(qint64 oldSize MEMBER oldSize CONSTANT)
    Q_PROPERTY(qint64 newSize MEMBER newSize CONSTANT)
    /// In octal.
    Q_PROPERTY(QString oldMode MEMBER oldMode CONSTANT)
    Q_PROPERTY(QString newMode MEMBER newMode CONSTANT)
    /// Why it deserves a closer look, on one line. Empty if there is no reason.
    Q_PROPERTY(QString warnings MEMBER warnings CONSTANT)
    Q_PROPERTY(bool reviewed MEMBER reviewed CONSTANT)
    Q_PROPERTY(bool folded MEMBER folded CONSTANT)

public:
    int index = -1;
    QString key, repo, path, oldPath;
    /// As FileChange gives it.
    std::string_view status;
    FileChange::Kind kind = FileChange::Text;
    int added = 0, removed = 0;
    qint64 oldSize = 0, newSize = 0;
    QString oldMode, newMode, warnings;
    bool reviewed = false, folded = false;

    static ChangedFile of(const ReviewedFile &file);

    bool isNew() const { return status == "added"; }
    bool isDeleted() const { return status == "deleted"; }
    bool isRenamed() const { return status == "renamed"; }
    bool isModified() const { return status == "modified"; }
    bool isBinary() const { return kind == FileChange::Binary; }
    bool isHuge() const { return kind == FileChange::Huge; }
    bool isSubmodule() const { return kind == FileChange::Submodule; }

    bool operator==(const ChangedFile &) const = default;
};

/// A reviewer's comment, as its row in the diff shows it.
struct LineComment : ReviewComment {
    Q_GADGET
    QML_VALUE_TYPE(lineComment)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString trust READ trustText CONSTANT)
    Q_PROPERTY(QString time READ timeText CONSTANT)
    Q_PROPERTY(QString note MEMBER note CONSTANT)
    /// The lines that it is about, if they are no longer there.
    Q_PROPERTY(QString lostLines MEMBER lostLines CONSTANT)

public:
    QString lostLines;

    QString trustText() const { return trustName(trust); }
    QString timeText() const { return isoTime(time); }
};

/// The lines that the reviewer has selected in one version of one file.
struct SelectedLines {
    Q_GADGET
    QML_VALUE_TYPE(selectedLines)
    Q_PROPERTY(QString path MEMBER path CONSTANT)
    /// Such as "41-42". Empty if no line is selected.
    Q_PROPERTY(QString lines MEMBER lines CONSTANT)
    /// Whether they are lines of the old version.
    Q_PROPERTY(bool removed MEMBER removed CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QString fileKey, path, lines;
    bool removed = false;
    QString text;

    bool operator==(const SelectedLines &) const = default;
};

} // namespace dd
