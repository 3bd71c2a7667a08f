#include "operations/codejson.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/review/commits.h"
#include "service/review/remarks.h"

namespace dd {

namespace {

Reply runListIssueCommits(Session &session, const Args &args)
{
    return replyOf(listIssueCommits(session, args.text("ref"), args.page()));
}

Reply runListCommits(Session &session, const Args &args)
{
    return replyOf(listCommits(session, {args.string("repo"), args.flag("untracked"), args.page(100)}));
}

Reply runAttachCommit(Session &session, const Args &args)
{
    return replyOf(attachCommit(session, {args.string("sha"), args.text("ref"), args.flag("remove")}));
}

Reply runShowDiff(Session &session, const Args &args)
{
    DD_TRY(const auto plan, planReview(session, args.string("ref")));
    DD_TRY(const auto review, readReview(plan.parts, Grouping::ByFile, session.options().job));
    QJsonArray files;
    for (const ReviewedFile &file : review.files) {
        QJsonObject json = toJson(file);
        json["reviewed"] = plan.reviewed.contains(file.key);
        if (!args.flag("stat"))
            json["patch"] = patchOf(file.change);
        files << json;
    }
    return QJsonObject{{"kind", plan.kind},
                       {"title", plan.title},
                       {"commits", toJson(plan.commits)},
                       {"files", files},
                       {"notes", toJson(plan.notes + review.notes)}};
}

Reply runMarkReviewed(Session &session, const Args &args)
{
    DD_CHECK(markReviewed(session, args.string("ref"), args.string("file"), !args.flag("remove")));
    return QJsonObject{{"file", args.value("file")}, {"reviewed", !args.flag("remove")}};
}

LineRemark remarkOf(const Args &args)
{
    return {args.optionalString("in").value_or(args.string("ref")), args.string("file"), args.string("lines"),
            args.flag("removed"), args.string("text")};
}

Reply runCommentOnLines(Session &session, const Args &args)
{
    return replyOf(commentOnLines(session, args.text("ref"), remarkOf(args)));
}

Reply runFileFromLines(Session &session, const Args &args)
{
    return replyOf(fileFromLines(session, args.text("ref"), args.text("title"), remarkOf(args)));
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
         {IssueParam, LimitParam, OffsetParam},
         runListIssueCommits},
        {"commit list",
         "List the latest commits, 100 unless told otherwise",
         {{"untracked", Flag, Option, "Only those that belong to no issue"},
          {"repo", Word, Option, "Only this repository's"},
          LimitParam,
          OffsetParam},
         runListCommits},
        {"commit attach",
         "Put a commit on an issue that it does not name",
         {{"sha", Word, Required, "Seven or more characters of the commit's id"},
          IssueParam,
          {"remove", Flag, Option, "Take it off the issue instead"}},
         runAttachCommit},
        {"diff",
         "Show what the commits of an issue or a goal changed",
         {subject, {"stat", Flag, Option, "Only list the files"}},
         runShowDiff},
        {"review mark",
         "Mark a changed file as reviewed on this machine, until it changes again",
         {subject, file, {"remove", Flag, Option, "Take the mark away instead"}},
         runMarkReviewed},
        {"review comment",
         "Comment on lines of an issue's changes",
         {IssueParam, file, lines, {"text", Text, Required, "What you have to say"}, removed, in},
         runCommentOnLines},
        {"review file",
         "File an issue about lines of a change",
         {subject,
          file,
          lines,
          {"title", Word, Required, "The new issue's title"},
          {"text", Text, Option, "What you have to say"},
          removed,
          in},
         runFileFromLines},
    };
}

} // namespace dd
