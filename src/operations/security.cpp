#include "base/text.h"
#include "operations/groups.h"
#include "operations/json.h"
#include "service/security/exposure.h"
#include "service/security/purging.h"
#include "service/security/quarantine.h"
#include "service/security/trace.h"

namespace dd {

static QJsonObject toJson(const Exposure::Participant &who)
{
    return {{"name", who.name},
            {"key", who.key},
            {"role", toJson(who.role)},
            {"declared", who.declared},
            {"privateData", who.privateData},
            {"wayOut", who.wayOut},
            {"untrustedInput", who.untrustedInput},
            {"grants", toJson(who.grants)},
            {"exposed", who.exposed},
            {"you", who.isYou}};
}

static QJsonObject toJson(const Exposure::Route &route)
{
    return {{"from", route.from},
            {"to", route.to},
            {"gate", nameAmong({"none", "person", "person, except status changes"}, route.gate)}};
}

static QJsonObject toJson(const Exposure::Warning &warning)
{
    return {{"kind", warning.kind}, {"message", warning.message}};
}

static QJsonObject toJson(const TracedText::Release &release)
{
    return {{"to", release.to}, {"by", release.by}, {"time", isoTime(release.time)}};
}

static QJsonObject toJson(const TracedText &traced)
{
    QJsonObject json{{"hash", traced.hash},           {"what", traced.what},
                     {"text", traced.text},           {"author", traced.author},
                     {"trust", toJson(traced.trust)}, {"releases", toJson(traced.releases)}};
    addIfAny(json, "issue", traced.issue);
    if (traced.isDraft)
        json["draft"] = true;
    if (traced.excluded)
        json["excluded"] = toJson(*traced.excluded);
    return json;
}

namespace {

Reply runShowExposure(Session &session, const Args & /*none*/)
{
    const Exposure exposure = showExposure(session);
    return QJsonObject{{"participants", toJson(exposure.participants)},
                       {"routes", toJson(exposure.routes)},
                       {"warnings", toJson(exposure.warnings)},
                       {"autoStatus", exposure.autoStatus}};
}

Reply runDeclareExposure(Session &session, const Args &args)
{
    const DeclareExposure request{args.text("secrets") == "yes", args.text("way-out") == "yes",
                                  args.optionalText("for")};
    DD_TRY(const QString name, declareExposure(session, request));
    return QJsonObject{{"name", name}, {"privateData", request.privateData}, {"wayOut", request.wayOut}};
}

Reply runTraceText(Session &session, const Args &args)
{
    return replyOf(traceText(session, {args.string("text"), args.page(TraceText().limit).limit}));
}

template <class Who, Result<Quarantined> (*Take)(Who, const QuarantineLines &)>
Reply runTakingLines(Who who, const Args &args)
{
    const QuarantineLines request{args.has("line") ? std::optional(args.words("line")) : std::nullopt,
                                  args.optionalText("author"), args.optionalString("since"),
                                  args.text("reason"), args.flag("preview")};
    DD_TRY(const Quarantined taken, Take(who, request));
    QJsonObject json = toJson(taken);
    json["preview"] = request.preview;
    return withPublication(json, taken.publication);
}

} // namespace

Operations exposureOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"exposure show",
         "Show who can reach whom through which gate, and where no person stands in between",
         {},
         runShowExposure},
        {"exposure declare",
         "Declare whether a participant holds secrets and has a way out",
         {{"secrets", Word, RequiredOption, "Whether it can read private data", "yes|no"},
          {"way-out", Word, RequiredOption, "Whether it can send data anywhere but these repositories",
           "yes|no"},
          {"for", Word, Option, "Another member's name or fingerprint (owners only)"}},
         runDeclareExposure},
    };
}

Operations traceOperations()
{
    return {{"exposure trace",
             "Find a text, and say who it was released to, by whom and when",
             {{"text", Param::Text, Param::Required, "Any part of it"},
              {"limit", Param::Number, Param::Option, "At most so many (default: 50)"}},
             runTraceText}};
}

Operations quarantineOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const std::vector<Param> lines{
        {"line", Words, Positional, "Hashes or event ids"},
        {"author", Word, Option,
         "Instead, all that this member wrote; “unverified” means all that nobody signed or approved"},
        {"since", Word, Option, "Only from this date, time or age on, such as 3d"},
        {"reason", Text, Option, "Why, for the history"},
        PreviewParam};
    return {
        {"quarantine add", "Stop lines from applying to the board; they keep their place in the audit trail",
         lines, runTakingLines<AsPerson, quarantineLines>},
        {"purge",
         "Remove lines for good from the branch's tip and every machine's store; with none named, only junk",
         lines, runTakingLines<AsOwner, purgeLines>}};
}

} // namespace dd
