#include "operations/briefjson.h"

#include "base/files.h"
#include "base/text.h"
#include "operations/issuejson.h"
#include "operations/json.h"

namespace dd {

QJsonObject toJson(const Quote &quote)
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

QJsonObject toJson(const Brief &brief)
{
    QJsonObject json{{"issue", toJson(brief.issue)},
                     {"conventions", toJson(brief.conventions)},
                     {"blockers", toJson(brief.blockers)},
                     {"notes", toJson(brief.notes)},
                     {"reports", toJson(brief.reports)}};
    addHolding(json, brief.holding);
    if (brief.parent)
        json["parent"] = toJson(*brief.parent);
    if (!brief.proposed.isEmpty())
        json["proposed"] = toJson(brief.proposed);
    if (brief.cut)
        json["cut"] = "Shortened to fit. Read an issue or note whole by its ref, or raise the budget.";
    return json;
}

BriefRequest briefRequest(std::string ref, qsizetype budget)
{
    return {std::move(ref), budget, [](const Quote &quote) { return compactJson(toJson(quote)).size(); }};
}

} // namespace dd
