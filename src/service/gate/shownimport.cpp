#include "service/gate/shownimport.h"

#include "base/text.h"
#include "log/ids.h"
#include "service/view/origins.h"

namespace dd {

QString ShownImport::counts() const
{
    using enum ImportedAs;
    QStringList parts;
    //: These count issues.
    for (const auto &[what, words] : {std::pair{Open, Msg::tr("%1 open")},
                                      {Postponed, Msg::tr("%1 postponed")},
                                      {Finished, Msg::tr("%1 finished")},
                                      {Changed, Msg::tr("%1 changed")}}) {
        if (countOf(what) > 0)
            parts << words.arg(countOf(what));
    }
    if (countOf(Note) > 0)
        parts << Msg::tr("%n note(s)", nullptr, countOf(Note));
    return parts.join(", ");
}

ShownImport shownImportOf(const SharedReader &reader, const InboundRelay &gathered)
{
    const Projection &projection = reader.session().projection();
    ShownImport shown{qs(gathered.import->file), qs(gathered.import->format)};
    shown.ties = ImportTies(projection, gathered.parts);
    const ImportOutcomes outcomes(projection, gathered.parts);
    for (const InboundRelay &part : gathered.parts) {
        shown.comments += static_cast<int>(std::ranges::count(part.own, Action::AddComment, &Event::action));
        shown.links +=
            static_cast<int>(std::ranges::count(part.records, RecordKind::Link, &IssueRecord::kind));
        if (part.issue.empty())
            continue;
        const Node &issue = *projection.proposed().board().node(part.issue);
        // As the gatekeeper knows it, or will.
        const Node *theirs = projection.cleared().board().node(part.issue);
        std::string_view title = theirs ? theirs->title : issue.created->text;
        for (const Event *event : theirs ? Events() : part.own)
            title = event->action == Action::EditTitle ? event->text : title;
        const ImportOrigin *origin = originOf(reader, issue);
        shown.issues.push_back({qs(refOf(issue.id)), qs(issue.id), qs(title),
                                origin ? origin->key : QString(), outcomes.of(part)});
    }
    return shown;
}

} // namespace dd
