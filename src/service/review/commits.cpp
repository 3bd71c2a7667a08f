#include "base/text.h"
#include "board/limits.h"
#include "board/queries.h"
#include "service/issues/submitting.h"
#include "service/operation/catalogue.h"
#include "service/review/commitbook.h"
#include "service/review/diffcomment.h"
#include "service/review/review.h"
#include "service/write/transaction.h"

#include <QRegularExpression>

namespace dd {

namespace {

Reply listIssueCommits(Session &session, const Args &args)
{
    DD_TRY(const Node *issue, findIssue(session.projection().shared().board(), args.text("ref")));
    auto commits = CommitBook::of(session).on(*issue);
    sortNewestFirst(commits);
    QJsonArray rows;
    for (const Page page(args); const CodeCommit *commit : page.of(commits))
        rows << commitJson(*commit, issue);
    return rows;
}

Reply listCommits(Session &session, const Args &args)
{
    constexpr int UsualCommits = 100;
    QString repo = args.value("repo").toString();
    if (!repo.isEmpty() && repo != WorkflowLabel) {
        DD_TRY(repo, findRepo(session, repo).map([](const RepoLink &link) { return link.label; }));
    }
    const bool untracked = args.flag("untracked");
    std::vector<const CodeCommit *> commits;
    for (const CodeCommit &commit : CommitBook::of(session).all()) {
        if ((repo.isEmpty() || commit.source->label == repo) && (!untracked || commit.issues.empty()))
            commits.push_back(&commit);
    }
    sortNewestFirst(commits);
    QJsonArray rows;
    for (const Page page(args, UsualCommits); const CodeCommit *commit : page.of(commits))
        rows << commitJson(*commit);
    return rows;
}

Reply attachCommit(Session &session, const Args &args)
{
    DD_TRY(const CodeCommit *commit, CommitBook::of(session).find(args.value("sha").toString()));
    const std::string sha(commit->commit->sha);
    if (args.flag("remove") && session.projection().clearance().isProtected() && !isPerson(session.role()))
        return fail(ErrorCode::NotAllowed, Msg::tr("Only a person may take a commit off an issue."));
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Node *issue, findIssue(session.projection().shared().board(), args.text("ref")));
    const Records &earlier = session.projection().ledger().ofKind(RecordKind::Attach);
    JsonWriter body;
    body.text("commit", sha).text("issue", issue->id);
    transaction.record(RecordKind::Attach, args.flag("remove") ? body.flag("removed", true) : body,
                       earlier.empty() ? 0 : std::min(earlier.back()->time, session.now()) + 1);
    DD_CHECK(transaction.commit());
    return CommitBook::of(session).find(qs(sha)).map([](const CodeCommit *now) { return commitJson(*now); });
}

Reply showDiff(Session &session, const Args &args)
{
    DD_TRY(const auto plan, planReview(session, args.value("ref").toString()));
    DD_TRY(const auto review, readReview(plan.parts, Grouping::ByFile, session.options().job));
    QJsonArray files;
    for (const ReviewedFile &file : review.files) {
        QJsonObject json = reviewedFileJson(file);
        json["reviewed"] = plan.reviewed.contains(file.key);
        if (!args.flag("stat"))
            json["patch"] = patchOf(file.change);
        files << json;
    }
    return QJsonObject{{"kind", plan.kind},
                       {"title", plan.title},
                       {"commits", plan.commits},
                       {"files", files},
                       {"notes", QJsonArray::fromStringList(plan.notes + review.notes)}};
}

/// The changes to a path, or the one change with a key.
Result<std::vector<ReviewedFile>> changesTo(Session &session, const Args &args, const QString &subject)
{
    const QString name = args.value("file").toString();
    DD_TRY(const auto plan, planReview(session, subject));
    DD_TRY(auto review, readReview(plan.parts, Grouping::ByFile, session.options().job));
    std::erase_if(review.files,
                  [&](const ReviewedFile &file) { return name != file.change.path() && name != file.key; });
    if (review.files.empty())
        return fail(ErrorCode::UnknownFile,
                    Msg::tr("“%1” is not among the changed files.").arg(shortened(name, 120)),
                    Remedy::ListChangedFiles);
    return std::move(review.files);
}

Reply markReviewed(Session &session, const Args &args)
{
    static const QRegularExpression keyForm("^[0-9a-f]{32}\\z");
    QStringList keys{args.value("file").toString()};
    if (!keys.first().contains(keyForm)) {
        DD_TRY(const auto files, changesTo(session, args, args.value("ref").toString()));
        keys.clear();
        std::ranges::transform(files, std::back_inserter(keys), &ReviewedFile::key);
    }
    for (const QString &key : keys)
        DD_CHECK(session.addNote(ReviewedNote, {{"key", key}, {"reviewed", !args.flag("remove")}}));
    return QJsonObject{{"file", args.value("file")}, {"reviewed", !args.flag("remove")}};
}

Result<DiffComment> quoteLines(Session &session, const Args &args)
{
    static const QRegularExpression form(R"(^(\d{1,9})(?:-(\d{1,9}))?\z)");
    DD_TRY(const auto files,
           changesTo(session, args, args.value("in").toString(args.value("ref").toString())));
    const FileChange &change = files.back().change;
    const auto range = form.match(args.value("lines").toString());
    const bool old = args.flag("removed");
    const QStringList &lines = old ? change.oldLines : change.newLines;
    const int start = range.captured(1).toInt();
    const int end = range.capturedLength(2) > 0 ? range.captured(2).toInt() : start;
    if (start < 1 || end < start || end > lines.size())
        return fail(
            ErrorCode::Usage,
            Msg::tr("Give a line such as 12, or lines such as 12-15, from 1 to %1.").arg(lines.size()));
    return DiffComment{change.path(),
                       args.value("text").toString(),
                       start,
                       end,
                       old,
                       old,
                       change.sha,
                       {},
                       lines.mid(start - 1, end - start + 1)};
}

Reply commentOnLines(Session &session, const Args &args)
{
    DD_TRY(const auto remark, quoteLines(session, args));
    return submit(session,
                  {.verb = "comment",
                   .issue = args.text("ref"),
                   .body = remark.text(static_cast<qsizetype>(limitOf(Field::Comment))).toStdString()});
}

Reply fileFromLines(Session &session, const Args &args)
{
    DD_TRY(auto remark, quoteLines(session, args));
    Intent intent{.verb = "new", .title = args.text("title")};
    if (const auto origin = findIssue(session.projection().shared().board(), args.text("ref"))) {
        remark.issueRef = qs(refOf((*origin)->id));
        intent.target = (*origin)->id;
    }
    intent.body = remark.text(static_cast<qsizetype>(limitOf(Field::IssueDescription))).toStdString();
    return submit(session, intent);
}

} // namespace

Operations codeOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param subject{"ref", Issue, Required, "An issue's ref, a goal's name or a commit's id"};
    const Param file{"file", Word, Required, "A changed file's path, or its key"};
    const Param lines{"lines", Word, Required, "A line or a range, such as 41-42"};
    const Param removed{"removed", Flag, Option, "The lines are of the old version"};
    const Param in{"in", Word, Option, "Take the lines from this goal's or commit's changes instead"};
    return {
        {"issue commits",
         "List an issue's commits, in the workflow repository and the linked ones",
         Access::NotGatekeeper,
         {IssueParam, LimitParam, OffsetParam},
         listIssueCommits},
        {"commit list",
         "List the latest commits, 100 unless told otherwise",
         Access::NotGatekeeper,
         {{"untracked", Flag, Option, "Only those that belong to no issue"},
          {"repo", Word, Option, "Only this repository's"},
          LimitParam,
          OffsetParam},
         listCommits},
        {"commit attach",
         "Put a commit on an issue that it does not name",
         Access::NotGatekeeper,
         {{"sha", Word, Required, "Seven or more characters of the commit's id"},
          IssueParam,
          {"remove", Flag, Option, "Take it off the issue instead"}},
         attachCommit},
        {"diff",
         "Show what the commits of an issue or a goal changed",
         Access::NotGatekeeper,
         {subject, {"stat", Flag, Option, "Only list the files"}},
         showDiff},
        {"review mark",
         "Mark a changed file as reviewed on this machine, until it changes again",
         Access::NotGatekeeper,
         {subject, file, {"remove", Flag, Option, "Take the mark away instead"}},
         markReviewed},
        {"review comment",
         "Comment on lines of an issue's changes",
         Access::NotGatekeeper,
         {IssueParam, file, lines, {"text", Text, Required, "What you have to say"}, removed, in},
         commentOnLines},
        {"review file",
         "File an issue about lines of a change",
         Access::NotGatekeeper,
         {subject,
          file,
          lines,
          {"title", Word, Required, "The new issue's title"},
          {"text", Text, Option, "What you have to say"},
          removed,
          in},
         fileFromLines},
    };
}

} // namespace dd
