#include "service/gate/shownimport.h"

#include "base/text.h"
#include "log/ids.h"
#include "service/view/origins.h"

namespace dd {

QString ImportCounts::text() const
{
    QStringList parts;
    //: These count issues.
    for (const auto &[count, words] : {std::pair{open, Msg::tr("%1 open")},
                                       {postponed, Msg::tr("%1 postponed")},
                                       {finished, Msg::tr("%1 finished")},
                                       {changed, Msg::tr("%1 changed")}}) {
        if (count > 0)
            parts << words.arg(count);
    }
    if (notes > 0)
        parts << Msg::tr("%n note(s)", nullptr, notes);
    return parts.join(", ");
}

QString ShownImport::counts() const
{
    using enum ImportedAs;
    return ImportCounts{countOf(Open), countOf(Postponed), countOf(Finished), countOf(Note), countOf(Changed)}
        .text();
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
