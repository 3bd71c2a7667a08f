#include "base/text.h"
#include "board/queries.h"
#include "service/gate/decisionrecords.h"
#include "service/gate/outbox.h"
#include "service/operation/catalogue.h"
#include "service/sync/publishing.h"
#include "service/view/changes.h"
#include "service/view/query.h"

namespace dd {

namespace {

QString decisionKind(const Record &record, const FlatJson &body)
{
    static const std::map<std::string_view, const char *> exclusions{
        {"reject", "rejected"}, {"withdraw", "withdrew"}, {"edit", "reworded"}, {"decline", "declined"}};
    switch (record.kind) {
    case RecordKind::Approve: return "approved";
    case RecordKind::Seal: return record.namesAuthors ? "released" : "";
    case RecordKind::Exclude: return valueOr(exclusions, body.text("why"), "quarantined");
    case RecordKind::Lift: return "lifted";
    case RecordKind::Baseline: return "baseline";
    case RecordKind::Grant: return "enrolled";
    case RecordKind::Revoke: return "revoked";
    case RecordKind::Policy: return "policy";
    default: return {};
    }
}

QString summaryOfLines(const Projection &projection, const Record &record)
{
    constexpr qsizetype MostLines = 6;
    QStringList parts;
    for (auto line = record.lines.begin(); line != record.lines.end() && parts.size() < MostLines; ++line) {
        const Event *event = projection.log().find(*line);
        if (!event)
            continue;
        const Change change = describeEvent(*event, projection.shared().board());
        // A quarantine may be hiding a leaked secret.
        const Record *exclusion = projection.clearance().exclusionOf(*line);
        const bool hidden =
            change.text.isEmpty() || (exclusion && exclusion->body().text("why") == "quarantine");
        parts << (hidden ? change.what : change.what + ": " + shortened(change.text.simplified(), 160));
    }
    return parts.join(u'\n');
}

QJsonObject decisionJson(const Projection &projection, const Record &record)
{
    const Clearance &clearance = projection.clearance();
    const FlatJson body = record.body();
    QJsonObject json{{"id", decisionId(record)},
                     {"kind", decisionKind(record, body)},
                     {"by", qs(projection.roster().find(record.key)->name)},
                     {"time", isoTime(record.time)},
                     {"about", qs(body.text("about"))},
                     {"reason", qs(body.text("reason"))},
                     {"override", qs(body.text("override"))},
                     {"automatic", body.flag("automatic")},
                     {"lines", static_cast<qint64>(record.lines.size())}};
    if (const Member *member =
            projection.roster().find(digestFromHex(body.text("member")).value_or(PublicKey{})))
        json["about"] = qs(member->name);
    if (record.kind == RecordKind::Grant)
        json["text"] = qs(body.text("role"));
    if (record.kind == RecordKind::Policy) {
        json["text"] = (body.flag("autoStatus")
                            ? Msg::tr("Passes required: %1. Status changes are approved automatically.")
                            : Msg::tr("Passes required: %1."))
                           .arg(body.number("passes"));
    }
    if (const std::string issue(body.text("issue")); !issue.empty()) {
        json["issue"] = qs(refOf(issue));
        json["issueId"] = qs(issue);
        const Board &board = projection.shared().board();
        if (const Node *node = board.node(issue); node && isVisible(board, *node))
            json["title"] = qs(node->title);
    }
    if (isApproval(record) || record.kind == RecordKind::Exclude)
        json["text"] = summaryOfLines(projection, record);
    if (const Member *author = isApproval(record) && !record.lines.empty()
                                   ? clearance.lineTrustIn(record, record.lines.size() - 1).author
                                   : nullptr)
        json["about"] = qs(author->name);
    json["canWithdraw"] = isApproval(record) && !std::ranges::all_of(record.lines, [&](const Digest &line) {
                              return clearance.exclusionOf(line) != nullptr;
                          });
    json["canLift"] = isInForce(clearance, record) && json["kind"] != "reworded";
    return json;
}

Reply showHistory(Session &session, const Args &args)
{
    const Projection &projection = session.projection();
    const auto limit = static_cast<std::size_t>(args.number("limit", 100));
    const Records &records = projection.clearance().people();
    DD_TRY(const auto before, args.has("before") ? parseMoment(args.value("before").toString(), session.now())
                                                 : std::numeric_limits<std::int64_t>::max());
    DD_TRY(const Node *about,
           args.has("ref") ? findIssue(projection.shared().board(), args.text("ref")) : nullptr);
    const std::string_view issue = about ? about->id : "";
    const auto concerns = [member = args.value("member").toString()](const QJsonObject &entry) {
        return member.isEmpty() || QStringList{entry["by"].toString(), entry["about"].toString()}.contains(
                                       member, Qt::CaseInsensitive);
    };
    std::vector<QJsonObject> entries;
    for (auto record = records.rbegin(); record != records.rend() && entries.size() < limit; ++record) {
        if (((*record)->kind == RecordKind::Seal && !(*record)->namesAuthors) || (*record)->time >= before ||
            (*record)->line.text.find(issue) == std::string_view::npos ||
            decisionKind(**record, (*record)->body()).isEmpty())
            continue;
        if (QJsonObject entry = decisionJson(projection, **record); concerns(entry))
            entries.push_back(std::move(entry));
    }
    // A rejected draft is on no record, so only the people at its machine can look back at it.
    for (const Draft &draft :
         isPerson(session.role()) ? readDrafts(session, WhichDrafts::All) : std::vector<Draft>()) {
        if (draft.outcome != "rejected" || draft.decidedAt >= before ||
            (about && draft.intent.issue != issue) || !concerns({{"by", draft.decidedBy}}))
            continue;
        const QJsonObject entry{{"id", qs(toHex(draft.digest)).left(16)},
                                {"kind", "held back"},
                                {"by", draft.decidedBy},
                                {"time", isoTime(draft.decidedAt)},
                                {"issue", qs(refOf(draft.intent.issue))},
                                {"issueId", qs(draft.intent.issue)},
                                {"reason", draft.reason},
                                {"text", shortened(qs(draft.intent.gist()).simplified(), 160)}};
        entries.insert(std::ranges::find_if(entries,
                                            [&](const QJsonObject &other) {
                                                return other["time"].toString() <= entry["time"].toString();
                                            }),
                       entry);
    }
    QJsonArray history;
    for (const QJsonObject &entry : std::span(entries).first(std::min(limit, entries.size())))
        history << entry;
    return history;
}

Reply withdrawApproval(Session &session, const Args &args)
{
    DD_TRY(const auto reason, cleanText(Field::Reason, args.text("reason")));
    DD_TRY(auto transaction, Transaction::begin(session));
    const Projection &projection = session.projection();
    DD_TRY(const Record *approval, findDecision(projection, args.text("decision")));
    const QJsonObject decision = decisionJson(projection, *approval);
    if (!decision["canWithdraw"].toBool())
        return fail(ErrorCode::AlreadyDecided,
                    Msg::tr("That decision is no approval, or has been withdrawn already."));
    // A new contributor that came along may be assigned to other issues by now. One that was renamed goes
    // back.
    std::vector<Digest> lines = approval->lines;
    std::erase_if(lines, [&](const Digest &line) {
        const Event *event = projection.log().find(line);
        if (!event || event->action != Action::CreateContributor || approval->lines.size() == 1)
            return false;
        const Events &cleared = projection.cleared().events();
        const auto first = std::ranges::find_if(cleared, [&](const Event *other) {
            return other->action == event->action && other->subject == event->subject;
        });
        return first != cleared.end() && (*first)->digest() == line;
    });
    JsonWriter fields;
    fields.text("why", "withdraw").text("reason", reason).text("issue", approval->body().text("issue"));
    transaction.recordLines(RecordKind::Exclude, lines, {},
                            fields.text("about", decision["about"].toString().toStdString()));
    DD_CHECK(transaction.commit());
    return publishDecision(session, {{"decided", 1}});
}

Reply liftExclusion(Session &session, const Args &args)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Record *exclusion, findDecision(session.projection(), args.text("decision")));
    if (!isInForce(session.projection().clearance(), *exclusion))
        return fail(ErrorCode::AlreadyDecided, Msg::tr("That decision keeps nothing off the board."));
    transaction.recordLines(RecordKind::Lift, {&exclusion->digest(), 1}, {}, {});
    DD_CHECK(transaction.commit());
    return publishDecision(session, {{"decided", 1}});
}

} // namespace

Operations historyOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param decision{"decision", Word, Required, "Its id in “relay history”"};
    return {
        {"relay history",
         "List people's decisions, newest first",
         Access::NotGatekeeper,
         {{"ref", Issue, Positional, "Only on this issue"},
          {"member", Word, Option, "Only by or about this member"},
          {"before", Word, Option, "Only before this date or time"},
          {"limit", Number, Option, "At most so many (default: 100)"}},
         showHistory},
        {"relay withdraw",
         "Take back an approval; its lines leave the gatekeeper's view and the board",
         Access::Person,
         {decision, {"reason", Text, Option, "Why; the author can read it"}},
         withdrawApproval},
        {"quarantine lift",
         "Undo a quarantine, a rejection or a withdrawal",
         Access::Person,
         {decision},
         liftExclusion},
    };
}

} // namespace dd
