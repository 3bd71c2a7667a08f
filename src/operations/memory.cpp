#include "base/files.h"
#include "operations/briefjson.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "reading/brief.h"

namespace dd {

static QJsonObject toJson(const Recollection &found)
{
    QJsonObject json = toJson(static_cast<const Quote &>(found));
    json["kind"] = nameAmong({"issue", "note", "comment"}, found.kind);
    json["closed"] = found.closed;
    return json;
}

namespace {

Intent runRememberNote(const Args &args)
{
    return NewNote{.title = args.text("title"),
                   .body = args.optionalText("body"),
                   .tags = args.words("tag"),
                   .about = args.words("link"),
                   .supersedes = args.text("supersedes")};
}

Reply runRecallNotes(const Reader &reader, const Args &args)
{
    return toJson(recall(reader, {args.text("query"), args.flag("notes"), args.flag("all"), args.page(10)}));
}

Reply runBriefIssue(const Reader &reader, const Args &args)
{
    return replyOf(briefOn(reader, briefRequest(args.text("ref"), args.number("budget", UsualBriefBudget))));
}

} // namespace

Operations memoryOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"remember",
         "Keep a note on the Memory board",
         {Param{"title", Word, Required, "The fact, in one line"}.upTo(Field::Title),
          Param{"body", Text, Option, "The details"}.upTo(Field::IssueDescription),
          {"link", Issues, Option, "An issue that it is about"},
          {"supersedes", Issue, Option, "An older note that it replaces"},
          {"tag", Words, Option, "A tag"}},
         runRememberNote,
         FitsExcerpt},
        {"recall",
         "Search notes, issues and comments, best match first",
         {{"query", Word, Required, "Words in any script"},
          {"notes", Flag, Option, "Only notes"},
          {"all", Flag, Option, "Include what has been superseded"},
          LimitParam,
          OffsetParam},
         runRecallNotes},
        {"brief",
         "What to know before working on an issue: its conventions, blockers, parent, related notes and "
         "latest reports",
         {IssueParam, {"budget", Number, Option, "At most so many bytes of JSON (default: 6000)"}},
         runBriefIssue,
         FitsExcerpt},
    };
}

} // namespace dd
