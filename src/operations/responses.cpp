#include "operations/groups.h"
#include "operations/json.h"
#include "operations/relayjson.h"
#include "service/gate/adopting.h"
#include "service/gate/responding.h"

namespace dd {

static QJsonObject toJson(const Adoption &adoption)
{
    QJsonObject json{
        {"id", adoption.id}, {"issues", toJson(adoption.issues)}, {"shown", toJson(adoption.shown)}};
    if (!adoption.publication)
        json["preview"] = true;
    return withPublication(json, adoption.publication);
}

namespace {

Reply runAccept(AsPerson person, const Args &args)
{
    return replyOf(acceptResults(
        person, {args.words("id"), args.flag("without-note"), args.words("issue"), args.text("override")}));
}

Reply runRequestChanges(AsPerson person, const Args &args)
{
    return replyOf(requestChanges(person, {args.text("id"), args.text("text"), args.words("issue")}));
}

Reply runAnswer(AsPerson person, const Args &args)
{
    return replyOf(
        answerQuestion(person, {args.text("id"), args.text("text"), args.optionalNumber("choice")}));
}

Reply runAdopt(AsPerson person, const Args &args)
{
    if (args.flag("preview"))
        return replyOf(previewAdoption(person, args.words("ref")));
    return replyOf(adoptIssues(person, {args.words("ref"), args.string("shown"), args.text("override")}));
}

} // namespace

Operations responseOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param id{"id", Word, Required, "The relay's id"};
    const Param issue{"issue", Issues, Option, "Only this order of a plan's results"};
    const Param overrides{"override", Text, Option,
                          "Go ahead without the auditors' passes that policy wants, for this reason"};
    return {
        {"relay accept",
         "Accept results: close their orders, and pass each result and its note to the gatekeeper",
         {{"id", Words, Required, "Relay ids"},
          {"without-note", Flag, Option, "Pass on none of the agent's words"},
          issue,
          overrides},
         runAccept,
         FitsExcerpt},
        {"relay send-back",
         "Request changes: put your words on the order, and return it to its agent",
         {id, {"text", Text, Required, "What to change"}, issue},
         runRequestChanges,
         FitsExcerpt},
        {"relay answer",
         "Answer a question, which wakes its agent",
         {id,
          {"text", Text, Positional, "Your answer"},
          {"choice", Number, Option, "One of its choices, counting from 1"}},
         runAnswer,
         FitsExcerpt},
        {"issue adopt",
         "Make others' issues orders, which clears their terms",
         {{"ref", Issues, Required, "The issues"},
          {"preview", Flag, Option, "Only show what it would clear"},
          {"shown", Word, Option, "The id of a preview: go ahead only if nothing has changed since"},
          overrides},
         runAdopt,
         FitsExcerpt},
    };
}

} // namespace dd
