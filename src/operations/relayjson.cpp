#include "operations/relayjson.h"

#include "base/text.h"
#include "operations/issuejson.h"
#include "operations/json.h"

namespace dd {

static QJsonObject toJson(const MarkedRun &run)
{
    return {{"text", run.text}, {"edit", nameAmong({"", "added", "removed"}, run.edit)}, {"mark", run.mark}};
}

static QJsonObject toJson(const ShownChange &change)
{
    return {{"key", change.key},     {"what", change.what}, {"text", change.text},
            {"field", change.field}, {"by", change.by},     {"runs", toJson(change.runs)},
            {"issue", change.issue}};
}

static QJsonObject toJson(const ShownFinding &finding)
{
    QJsonObject json{{"kind", finding.kind},
                     {"message", finding.message},
                     {"alarm", finding.isAlarm},
                     {"text", finding.text}};
    addIfAny(json, "issue", finding.issue);
    return json;
}

static QJsonObject toJson(const ShownVerdict &verdict)
{
    return {{"auditor", verdict.auditor}, {"verdict", verdict.verdict}, {"reason", verdict.reason}};
}

static QJsonObject toJson(const ShownOrder &order)
{
    QJsonObject json{{"ref", order.ref}, {"title", order.title}, {"after", toJson(order.after)}};
    addIfAny(json, "parent", order.parent);
    json["criteria"] = toJson(order.criteria);
    if (order.result) {
        json["progress"] = toJson(*order.result);
        json["agent"] = order.agent;
        addUsage(json, order.usage);
    }
    return json;
}

static QJsonObject toJson(const ShownImport &import)
{
    QJsonObject json{{"file", import.file},
                     {"format", import.format},
                     {"summary", import.counts()},
                     {"comments", import.comments},
                     {"links", import.links}};
    using enum ImportedAs;
    for (const ImportedAs what : {Open, Postponed, Finished, Note, Changed})
        json[nameOf(what)] = import.countOf(what);
    return json;
}

QJsonObject toJson(const Relay &relay)
{
    QJsonObject json{{"id", relay.id},
                     {"direction", relay.outbound ? "out" : "in"},
                     {"issue", relay.issue.isEmpty() ? QJsonValue() : relay.issue},
                     {"author", relay.author},
                     {"trust", toJson(relay.trust)},
                     {"time", isoTime(relay.time)},
                     {"urgent", relay.urgent},
                     {"attention", nameAmong({"", "report", "question"}, relay.attention)},
                     {"text", relay.text()},
                     {"changes", toJson(relay.changes)},
                     {"findings", toJson(relay.findings)},
                     {"verdicts", toJson(relay.verdicts)},
                     {"needsOverride", relay.needsOverride},
                     {"kind", nameOf(relay.kind)},
                     {"issues", toJson(relay.issues)}};
    if (!relay.orders.empty())
        json["orders"] = toJson(relay.orders);
    if (const auto &plan = relay.plan)
        json["plan"] = QJsonObject{{"state", nameAmong({"running", "finished", "stalled", "out of time",
                                                        "stopped", "ended by an alarm"},
                                                       plan->state)},
                                   {"summary", plan->summary},
                                   {"until", isoTime(plan->until)}};
    if (relay.import)
        json["import"] = toJson(*relay.import);
    if (!relay.choices.isEmpty())
        json["choices"] = toJson(relay.choices);
    if (relay.isSilence)
        json["silent"] = true;
    if (relay.isMismatch)
        json["mismatch"] = true;
    if (const auto &subject = relay.subject) {
        json["issueId"] = subject->id;
        json["title"] = subject->title;
        json["lane"] = subject->lane;
        json["isOnBoard"] = subject->isOnBoard;
    }
    return json;
}

} // namespace dd
