#pragma once

#include "git/mirror/filechange.h"
#include "git/mirror/mirror.h"
#include "service/review/commitbook.h"
#include "service/review/diffcomment.h"
#include "service/session/session.h"

#include <QSet>

namespace dd {

/// A comment on lines of a review, with who wrote it.
struct ReviewComment : DiffComment {
    QString author;
    Trust trust = Trust::Unverified;
    qint64 time = 0;

    bool operator==(const ReviewComment &) const = default;
};

/// Which commits a review covers. Plain values, so that the slow part can run on any thread.
struct ReviewPlan {
    struct Part {
        QString repo, gitDir;
        Mirror mirror{{}, {}};
        /// Oldest first.
        QStringList commits;

        bool operator==(const Part &other) const
        {
            return repo == other.repo && gitDir == other.gitDir && commits == other.commits;
        }
    };

    /// "issue", "goal" or "commit".
    QString kind;
    QString id, title;
    /// Newest first, those that cannot be compared included.
    std::vector<CommitInfo> commits;
    std::vector<Part> parts;
    /// What is left out, and why.
    QStringList notes;
    /// The keys of the files that this machine's user has marked as reviewed.
    QSet<QString> reviewed;
    /// Those on the commits' issues, oldest first on each.
    std::vector<ReviewComment> comments;
};

/// `name` is an issue's ref, a goal's name or id, or a commit's id.
Result<ReviewPlan> planReview(Session &session, const QString &name);

struct ReviewedFile {
    QString repo;
    FileChange change;
    /// Stands for exactly these two versions, so a mark lapses when the file changes again.
    QString key;
    /// As `flagsOf` gives them.
    QStringList flags;
};

struct Review {
    std::vector<ReviewedFile> files;
    QStringList notes;
};

/// Runs the helper, and blocks.
Result<Review> readReview(std::span<const ReviewPlan::Part> parts, Grouping grouping, const Job &job);

/// Git's unified form, with three lines of context and no file header.
QString patchOf(const FileChange &change);

inline constexpr std::string_view ReviewedNote = "private/reviewed";

} // namespace dd
