#include "base/invisible.h"
#include "base/text.h"
#include "service/gate/outbox.h"
#include "service/operation/catalogue.h"
#include "service/view/changes.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

QJsonObject releaseBy(const Roster &roster, const Record &record, const QString &to)
{
    return {{"to", to}, {"by", qs(roster.find(record.key)->name)}, {"time", isoTime(record.time)}};
}

QJsonObject traceOf(const SharedReader &view, const Event &event, const QString &excerpt)
{
    const Projection &projection = view.session().projection();
    const Roster &roster = projection.roster();
    const Provenance provenance = view.provenanceOf(event);
    const LineTrust lineTrust = projection.clearance().lineTrustOf(event.digest());
    const Record *exclusion = projection.clearance().exclusionOf(event.digest());
    const bool fromGatekeeper =
        lineTrust.author && lineTrust.author->role == Role::Gatekeeper && lineTrust.trust == Trust::Cleared;

    QJsonArray releases;
    if (fromGatekeeper)
        releases << releaseBy(roster, *lineTrust.record, "agents");
    else
        releases << QJsonObject{
            {"to", "agents"}, {"by", provenance.author}, {"time", isoTime(provenance.time)}};
    // A person's words on an unapproved issue are cleared, and yet have not arrived.
    if (!fromGatekeeper && lineTrust.trust >= Trust::Cleared &&
        (exclusion || projection.cleared().hasApplied(event.digest())))
        releases << releaseBy(roster, *lineTrust.record, "gatekeeper");

    QJsonObject json{{"hash", qs(toHex(event.digest()))},
                     {"what", describeEvent(event, view.board()).what},
                     {"text", excerpt},
                     {"author", provenance.author},
                     {"trust", qs(nameOf(provenance.trust))},
                     {"releases", releases}};
    if (exclusion)
        json["excluded"] = releaseBy(roster, *exclusion, {});
    if (const Node *node = view.board().node(event.node()); node && node->kind == NodeKind::Issue)
        json["issue"] = qs(refOf(node->id));
    return json;
}

std::optional<QString> excerptAround(std::string_view text, const QString &wanted)
{
    constexpr qsizetype Lead = 60;
    const QString whole = qs(text).contains(wanted, Qt::CaseInsensitive) ? qs(text) : revealed(qs(text));
    const auto at = whole.indexOf(wanted, 0, Qt::CaseInsensitive);
    if (at < 0)
        return std::nullopt;
    const auto start = at > Lead ? std::min(at, whole.indexOf(u' ', at - Lead) + 1) : 0;
    return (start > 0 ? "…" : "") + shortened(whole.mid(start), 240).simplified();
}

Reply traceText(Session &session, const Args &args)
{
    const QString wanted = args.value("text").toString().trimmed();
    if (wanted.isEmpty())
        return fail(ErrorCode::Usage, Msg::tr("Give some of the text to look for."));
    const SharedReader view(session);
    const auto limit = args.number("limit", 50);
    QJsonArray found;
    for (const Draft &draft :
         isPerson(session.role()) ? readDrafts(session, WhichDrafts::All) : std::vector<Draft>()) {
        const Intent &intent = draft.intent;
        const auto excerpt =
            excerptAround(intent.title.value_or("") + ' ' + intent.body.value_or(intent.name), wanted);
        if (const Member *author = session.projection().roster().find(draft.author);
            excerpt && author && draft.outcome != "approved") {
            found << QJsonObject{{"hash", qs(toHex(draft.digest))},
                                 {"what", Msg::tr("Draft")},
                                 {"text", *excerpt},
                                 {"author", qs(author->name)},
                                 {"trust", "agent"},
                                 {"issue", qs(refOf(intent.issue))},
                                 {"draft", true},
                                 {"releases", QJsonArray()}};
        }
    }
    const Events &events = session.projection().shared().order().sequence();
    for (auto event = events.rbegin(); event != events.rend() && found.size() < limit; ++event) {
        if (const auto excerpt =
                (*event)->text.empty() ? std::nullopt : excerptAround((*event)->text, wanted))
            found << traceOf(view, **event, *excerpt);
    }
    return found;
}

} // namespace

Operations traceOperations()
{
    return {{"exposure trace",
             "Find a text, and say who it was released to, by whom and when",
             Access::NotGatekeeper,
             {{"text", Param::Text, Param::Required, "Any part of it"},
              {"limit", Param::Number, Param::Option, "At most so many (default: 50)"}},
             traceText}};
}

} // namespace dd
