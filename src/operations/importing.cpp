#include "service/importing/importing.h"

#include "interchange/trackerfile.h"
#include "operations/groups.h"
#include "operations/json.h"

namespace dd {

static QJsonObject toJson(const Imported::Sample &sample)
{
    return {{"ref", sample.key}, {"title", sample.title}, {"lane", sample.state}};
}

static QJsonObject toJson(const Imported::Difference &difference)
{
    return {{"ref", difference.ref},
            {"key", difference.key},
            {"title", difference.title},
            {"changes", toJson(difference.brought)},
            {"kept", toJson(difference.kept)}};
}

static QJsonObject toJson(const ForeignColumn &column)
{
    return {{"heading", column.heading}, {"field", nameOf(column.use)}, {"example", column.example}};
}

static QJsonObject toJson(const ForeignStatus &status)
{
    return {{"name", status.name}, {"means", nameOf(status.standing)}, {"count", status.count}};
}

namespace {

Reply runImportIssues(Session &session, const Args &args)
{
    DD_TRY(const Imported imported,
           importIssues(session, {args.string("file"), args.optionalText("lane"), args.flag("preview"),
                                  args.strings("column"), args.flag("update"), args.flag("adopt"),
                                  args.flag("only-open")}));
    QJsonObject json{{"format", imported.format},
                     {"created", imported.created},
                     {"skipped", imported.skipped},
                     {"links", imported.links},
                     {"open", imported.open},
                     {"postponed", imported.postponed},
                     {"finished", imported.finished},
                     {"notes", imported.notes},
                     {"comments", imported.comments},
                     {"updated", imported.updated},
                     {"adopted", imported.adopted},
                     {"differences", toJson(imported.differences)},
                     {"warnings", toJson(imported.warnings)}};
    addIfAny(json, "tracker", imported.maker);
    addIfAny(json, "relay", imported.relay);
    if (args.flag("preview")) {
        json["sample"] = toJson(imported.samples);
        json["columns"] = toJson(imported.columns);
        json["statuses"] = toJson(imported.statuses);
        json["marked"] = imported.marked;
    }
    return json;
}

} // namespace

Operations importOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"import",
         "Bring in issues from Beads, GitHub, Jira, Linear, a spreadsheet or an export; none is cleared for "
         "the "
         "gatekeeper until it is adopted",
         {{"file", Word, Required, "The JSON of “bd export”, “gh issue list” or “deaddrop export”, or CSV"},
          {"lane", Lane, Option, "Where open issues go (default: the first lane)"},
          {"column", Words, Option,
           "FIELD=HEADING: what a column holds, such as title=Task; or what a status means, such as "
           "finished=Live, "
           "postponed=Ideas or open=Blocked"},
          {"update", Flag, Option,
           "Also bring changes to issues imported before, but for what was changed here"},
          {"adopt", Flag, Option,
           "Clear the issues and make them orders, but for those that the scanner marks"},
          {"only-open", Flag, Option, "With --adopt, leave finished issues waiting"},
          {"preview", Flag, Option,
           "Only say what would be imported, and what each column and status means"}},
         runImportIssues}};
}

} // namespace dd
