#include "base/text.h"
#include "operations/groups.h"
#include "operations/json.h"
#include "service/insight/moments.h"
#include "service/insight/timeline.h"

namespace dd {

static QJsonObject toJson(const TimelineEntry &entry)
{
    QJsonObject json{{"id", entry.id},         {"kind", nameOf(entry.kind)},   {"time", isoTime(entry.time)},
                     {"author", entry.author}, {"trust", toJson(entry.trust)}, {"sentence", entry.sentence},
                     {"text", entry.text}};
    addIfAny(json, "issue", entry.issue);
    addIfAny(json, "issueId", entry.issueId);
    return json;
}

static QJsonObject toJson(const Difference::Entry &entry)
{
    return {{"id", entry.id},
            {"ref", entry.ref},
            {"title", entry.title},
            {"lane", entry.lane},
            {"was", entry.was}};
}

static QJsonObject toJson(const Difference &difference)
{
    return {{"change", nameOf(difference.kind)},
            {"count", difference.count},
            {"issues", toJson(difference.issues)}};
}

namespace {

Reply runShowTimeline(Session &session, const Args &args)
{
    const ShowTimeline request{.ref = args.optionalText("ref"),
                               .agent = args.string("agent"),
                               .kind = timelineKindNamed(args.string("kind")),
                               .at = args.string("at"),
                               .limit = args.page(100).limit};
    return replyOf(showTimeline(session, request));
}

Reply runShowActivity(Session &session, const Args & /*none*/)
{
    const Activity activity = showActivity(session);
    QJsonArray counts;
    std::ranges::copy(activity.counts, std::back_inserter(counts));
    return QJsonObject{{"from", isoTime(activity.from)}, {"to", isoTime(activity.to)}, {"counts", counts}};
}

Reply runCompareMoments(Session &session, const Args &args)
{
    return replyOf(compareMoments(session, {args.string("from"), args.string("to"), args.page(200).limit}));
}

} // namespace

Operations timelineOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"timeline",
         "Tell what happened in sentences, newest first, with commits and decisions",
         {{"ref", Issue, Positional, "Only this issue"},
          {"agent", Word, Option, "Only what this agent or person did"},
          {"kind", Word, Option, "Only one kind", "changes|comments|commits|decisions"},
          AtParam,
          {"limit", Number, Option, "At most so many (default: 100)"}},
         runShowTimeline},
    };
}

Operations momentOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"activity", "Count events in 120 equal stretches of the project's life", {}, runShowActivity},
        {"compare",
         "List the issues that differ between two moments",
         {{"from", Word, Required, "A date or time, or an age such as 3d"},
          {"to", Word, Positional, "A later one (default: now)"},
          {"limit", Number, Option, "At most so many of each kind (default: 200)"}},
         runCompareMoments},
    };
}

} // namespace dd
