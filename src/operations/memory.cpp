#include "base/files.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "reading/brief.h"

namespace dd {

static QJsonObject toJson(const Quote &quote)
{
    QJsonObject json{{"trust", toJson(quote.trust)}};
    addIfGiven(json, "ref", quote.ref);
    addIfGiven(json, "title", quote.title);
    addIfGiven(json, "lane", quote.lane);
    addIfGiven(json, "text", quote.text);
    addIfGiven(json, "author", quote.author);
    if (quote.time)
        json["time"] = isoTime(*quote.time);
    return json;
}

static QJsonObject toJson(const Recollection &found)
{
    QJsonObject json = toJson(static_cast<const Quote &>(found));
    json["kind"] = nameAmong({"issue", "note", "comment"}, found.kind);
    json["closed"] = found.closed;
    return json;
}

static QJsonObject toJson(const Brief &brief)
{
    QJsonObject json{{"issue", toJson(brief.issue)},
                     {"conventions", toJson(brief.conventions)},
                     {"blockers", toJson(brief.blockers)},
                     {"notes", toJson(brief.notes)},
                     {"reports", toJson(brief.reports)}};
    addHolding(json, brief.holding);
    if (brief.parent)
        json["parent"] = toJson(*brief.parent);
    if (brief.cut)
        json["cut"] = "Shortened to fit. Read an issue or note whole by its ref, or raise the budget.";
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
    const auto sizeAsJson = [](const Quote &quote) { return compactJson(toJson(quote)).size(); };
    return replyOf(briefOn(reader, {args.text("ref"), args.number("budget", 6000), sizeAsJson}));
}

} // namespace

Operations memoryOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"remember",
         "Keep a note on the Memory board",
         {{"title", Word, Required, "The fact, in one line"},
          {"body", Text, Option, "The details"},
          {"link", Issues, Option, "An issue that it is about"},
          {"supersedes", Issue, Option, "An older note that it replaces"},
          {"tag", Words, Option, "A tag"}},
         runRememberNote},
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
         runBriefIssue},
    };
}

} // namespace dd
