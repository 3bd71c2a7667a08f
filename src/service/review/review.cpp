#include "service/review/review.h"

#include "base/files.h"
#include "base/text.h"
#include "board/queries.h"
#include "service/review/fileflags.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

Result<std::vector<const CodeCommit *>> commitsFor(Session &session, const QString &name, ReviewPlan &plan)
{
    const CommitBook &book = CommitBook::of(session);
    const Board &board = session.projection().shared().board();
    const auto issue = findIssue(board, name.toStdString());
    const Label *goal = issue ? nullptr : findLabel(board.goals, name.toStdString());
    if (!issue && !goal) {
        const auto commit = book.find(name);
        if (!commit)
            return tl::unexpected(name.size() > 7 && name.size() != 26 ? commit.error() : issue.error());
        plan = {
            "commit", qs((*commit)->commit->sha), qs((*commit)->commit->subject), {commitInfoOf(**commit)}};
        return std::vector{*commit};
    }
    plan = issue ? ReviewPlan{"issue", qs((*issue)->id), qs((*issue)->title)}
                 : ReviewPlan{"goal", qs(goal->id), qs(goal->name)};
    const auto isMember = [&](const Node *node) {
        return issue ? node == *issue : goalOf(board, *node) == goal;
    };
    std::vector<const CodeCommit *> certain;
    std::vector<const CodeCommit *> listed;
    for (const CodeCommit &entry : book.all()) {
        const bool belongs = std::ranges::any_of(entry.issues, isMember);
        if (belongs)
            certain.push_back(&entry);
        if (belongs || std::ranges::any_of(entry.ambiguous, isMember))
            listed.push_back(&entry);
    }
    if (const auto doubtful = static_cast<int>(listed.size() - certain.size()); doubtful > 0)
        plan.notes
            << Msg::tr(
                   "Left out, because several issues have the ref that they name: %1. Attach them by hand.")
                   .arg(doubtful);
    sortNewestFirst(listed);
    for (const CodeCommit *entry : listed)
        plan.commits.push_back(commitInfoOf(*entry, issue.value_or(nullptr)));
    return certain;
}

std::vector<ReviewComment> commentsOn(Session &session, std::span<const CodeCommit *const> commits)
{
    const SharedReader reader(session);
    std::vector<ReviewComment> comments;
    HashSet<std::string_view> seen;
    for (const CodeCommit *commit : commits) {
        for (const Node *issue : commit->issues) {
            for (const Index index : seen.insert(issue->id).second ? issue->comments : std::vector<Index>()) {
                const Remark &remark = reader.board().comments[index];
                const auto quote =
                    remark.deleted || remark.written->text.find(DiffMarker) == std::string_view::npos
                        ? std::nullopt
                        : DiffComment::parse(qs(remark.written->text));
                if (!quote)
                    continue;
                const Provenance origin = reader.provenanceOf(*remark.written);
                comments.push_back({*quote, origin.author, origin.trust, origin.time});
            }
        }
    }
    return comments;
}

void appendPatchLines(QString &patch, QChar sign, const QStringList &lines, int begin, int end,
                      bool lacksNewline)
{
    for (int i = begin; i < end; ++i)
        patch += sign + lines[i] + u'\n';
    if (begin < end && end == lines.size() && lacksNewline)
        patch += "\\ No newline at end of file\n";
}

} // namespace

Result<ReviewPlan> planReview(Session &session, const QString &name)
{
    ReviewPlan plan;
    DD_TRY(const auto commits, commitsFor(session, name, plan));
    for (const CodeCommit *entry : commits) {
        const CodeSource &source = *entry->source;
        if (entry->commit->isBoundary) {
            plan.notes << Msg::tr("%1 is left out, because the copy of %2 ends there. Deepen it to see what "
                                  "that commit changed.")
                              .arg(qs(entry->commit->sha.substr(0, 8)), source.label);
            continue;
        }
        auto part = std::ranges::find(plan.parts, source.gitDir, &ReviewPlan::Part::gitDir);
        if (part == plan.parts.end())
            part = plan.parts.insert(part, {source.label, source.gitDir, source.mirror});
        part->commits.prepend(qs(entry->commit->sha));
    }
    plan.comments = commentsOn(session, commits);
    for (const Line &line : session.notes(ReviewedNote)) {
        if (const QJsonObject note = parseJsonObject(line.text); note["reviewed"].toBool())
            plan.reviewed.insert(note["key"].toString());
        else
            plan.reviewed.remove(note["key"].toString());
    }
    return plan;
}

Result<Review> readReview(std::span<const ReviewPlan::Part> parts, Grouping grouping, const Job &job)
{
    Review review;
    for (const ReviewPlan::Part &part : parts) {
        Result<FileChanges> changes = readFileChanges(part.gitDir, part.commits, grouping, job);
        if (!changes && changes.error().code == ErrorCode::BadRepository) {
            part.mirror.markDamaged();
            changes.error().hint = Msg::tr("Fetch %1 again, which replaces our copy of it.").arg(part.repo);
        }
        DD_CHECK(changes.map([](const FileChanges &) {}));
        if (changes->truncated)
            review.notes
                << Msg::tr(
                       "Too many files changed in %1, so some are left out. Look at one commit at a time.")
                       .arg(part.repo);
        if (grouping == Grouping::ByFile)
            std::ranges::stable_sort(changes->files, {}, &FileChange::path);
        for (FileChange &change : changes->files) {
            const QString versions = QStringList{change.oldPath, change.newPath, change.oldId, change.newId,
                                                 QString::number(change.newMode)}
                                         .join(QChar(0));
            QStringList flags = flagsOf(change);
            review.files.push_back({part.repo, std::move(change),
                                    qs(toHex(digestOf(versions.toStdString()))).left(32), std::move(flags)});
        }
    }
    return review;
}

QString patchOf(const FileChange &change)
{
    constexpr int Context = 3;
    const auto range = [](int start, int count) {
        return QStringLiteral("%1,%2").arg(count == 0 ? start : start + 1).arg(count);
    };
    QString patch;
    for (auto first = change.hunks.begin(); first != change.hunks.end();) {
        auto last = first;
        while (last + 1 != change.hunks.end() &&
               (last + 1)->oldStart - last->oldStart - last->oldCount <= 2 * Context)
            ++last;
        const int lead = std::min(Context, first->oldStart);
        const int oldEnd =
            std::min(last->oldStart + last->oldCount + Context, static_cast<int>(change.oldLines.size()));
        const int newEnd = last->newStart + last->newCount + oldEnd - last->oldStart - last->oldCount;
        patch += "@@ -" + range(first->oldStart - lead, oldEnd - first->oldStart + lead) + " +" +
                 range(first->newStart - lead, newEnd - first->newStart + lead) + " @@\n";
        int at = first->oldStart - lead;
        for (; first <= last; ++first) {
            appendPatchLines(patch, u' ', change.oldLines, at, first->oldStart, false);
            at = first->oldStart + first->oldCount;
            appendPatchLines(patch, u'-', change.oldLines, first->oldStart, at, change.oldLacksNewline);
            appendPatchLines(patch, u'+', change.newLines, first->newStart, first->newStart + first->newCount,
                             change.newLacksNewline);
        }
        appendPatchLines(patch, u' ', change.oldLines, at, oldEnd, change.oldLacksNewline);
    }
    return patch;
}

} // namespace dd
