#include "service/security/trace.h"

#include "base/invisible.h"
#include "base/text.h"
#include "intent/showntext.h"
#include "reading/changes.h"
#include "service/session/outbox.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

TracedText::Release releaseBy(const Roster &roster, const Record &record, const QString &to)
{
    return {to, qs(roster.find(record.key)->name), record.time};
}

TracedText traceOf(const SharedReader &view, const Event &event, const QString &excerpt)
{
    const Projection &projection = view.session().projection();
    const Roster &roster = projection.roster();
    const Provenance provenance = view.provenanceOf(event);
    const LineTrust lineTrust = projection.clearance().lineTrustOf(event.digest());
    const Record *exclusion = projection.clearance().exclusionOf(event.digest());
    const bool fromGatekeeper =
        lineTrust.author && lineTrust.author->role == Role::Gatekeeper && lineTrust.trust == Trust::Cleared;

    TracedText traced{qs(toHex(event.digest())), describeEvent(event, view.board()).what, excerpt,
                      provenance.author, provenance.trust};
    traced.releases.push_back(fromGatekeeper
                                  ? releaseBy(roster, *lineTrust.record, "agents")
                                  : TracedText::Release{"agents", provenance.author, provenance.time});
    // A person's words on an unapproved issue are cleared, and yet have not arrived.
    if (!fromGatekeeper && lineTrust.trust >= Trust::Cleared &&
        (exclusion || projection.cleared().hasApplied(event.digest())))
        traced.releases.push_back(releaseBy(roster, *lineTrust.record, "gatekeeper"));
    if (exclusion)
        traced.excluded = releaseBy(roster, *exclusion, {});
    if (const Node *node = view.board().node(event.node()); node && node->kind == NodeKind::Issue) {
        traced.issue = qs(refOf(node->id));
        traced.title = qs(node->title);
    }
    return traced;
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

/// Its title and its body or, for a change that has neither, its main words.
std::string wordsIn(const Intent &intent)
{
    std::string words;
    for (const auto &[part, text] : shownText(intent))
        words += part == ShownText::Name ? "" : ' ' + text;
    return words.empty() ? gistOf(intent) : words.substr(1);
}

} // namespace

Result<std::vector<TracedText>> traceText(Session &session, const TraceText &request)
{
    const QString wanted = request.text.trimmed();
    if (wanted.isEmpty())
        return fail(ErrorCode::Usage, Msg::tr("Give some of the text to look for."));
    const SharedReader view(session);
    std::vector<TracedText> found;
    for (const Draft &draft :
         isPerson(session.role()) ? readDrafts(session, WhichDrafts::All) : std::vector<Draft>()) {
        const auto excerpt = excerptAround(wordsIn(draft.intent), wanted);
        if (const Member *author = session.projection().roster().find(draft.author);
            excerpt && author && draft.outcome != DraftOutcome::Approved)
            found.push_back({qs(toHex(draft.digest)), Msg::tr("Draft"), *excerpt, qs(author->name),
                             Trust::Agent, qs(refOf(subjectOf(draft.intent))), true});
    }
    for (const Record *record : session.projection().ledger().complete()) {
        const Member *author = session.projection().roster().find(record->key);
        if (!author || record->kind == RecordKind::Seal || found.size() >= request.limit)
            continue;
        const FlatJson body = record->body();
        if (const auto excerpt =
                excerptAround(std::string(body.text("reason")).append(body.text("override")), wanted))
            found.push_back({.hash = qs(toHex(record->digest())),
                             .what = Msg::tr("Reason, which cannot be purged"),
                             .text = *excerpt,
                             .author = qs(author->name),
                             .trust = isPerson(author->role) ? Trust::Person : Trust::Agent,
                             .isReason = true,
                             .releases = {releaseBy(session.projection().roster(), *record, "agents")}});
    }
    const Events &events = session.projection().shared().order().sequence();
    for (auto event = events.rbegin(); event != events.rend() && found.size() < request.limit; ++event) {
        if (const auto excerpt =
                (*event)->text.empty() ? std::nullopt : excerptAround((*event)->text, wanted))
            found.push_back(traceOf(view, **event, *excerpt));
    }
    return found;
}

} // namespace dd
