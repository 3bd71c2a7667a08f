#include "service/repos/crosslinks.h"

#include "base/text.h"
#include "service/repos/linkedboards.h"

namespace dd {

namespace {

/// A link that exists can be named, and so removed, even when its project is out of reach.
std::optional<std::string> unreachableEnd(Session &session, const QString &label, std::string_view ref)
{
    const auto known = findCrossLinks(session, session.projection().shared().board());
    for (const CrossLink &link : known->all()) {
        for (const LinkEnd *end : {&link.from, &link.to}) {
            if (!end->board && end->label == label && endsWithRef(end->id, refOf(ref)))
                return end->id;
        }
    }
    return std::nullopt;
}

Result<> resolveForeignEnd(Session &session, std::string &name, std::string &projectLabel, bool isRemoval)
{
    const auto hash = name.find('#');
    if (hash == std::string::npos || hash == 0)
        return {};
    const QString label = qs(name.substr(0, hash)).toLower();
    const std::string ref = name.substr(hash + 1);
    if (label == WorkflowLabel) {
        name = ref;
    } else if (const auto end = isRemoval ? unreachableEnd(session, label, ref) : std::nullopt) {
        name = *end;
    } else {
        DD_TRY(const LinkedBoard *linked, findLinkedBoard(session, label));
        DD_TRY(const Node *issue, findIssue(linked->board(), ref));
        name = foreignId(linked->project(), issue->id);
        projectLabel = label.toStdString();
    }
    return {};
}

} // namespace

static std::shared_ptr<const CrossLinks> crossLinksAmong(Session &session, const Board &board,
                                                         const RecordBook &ours, bool withTheirs)
{
    const std::vector<std::shared_ptr<LinkedBoard>> boards = linkedBoards(session);
    const std::string &self = session.projectId();
    const auto found = std::make_shared<CrossLinks>();
    // `home` is the project in which the link is recorded.
    const auto endOf = [&](std::string_view id, std::string_view home,
                           const Link &link) -> std::optional<LinkEnd> {
        const std::string_view project = projectOf(id).value_or(home);
        const std::string_view issue = issueOf(id);
        const auto linked = std::ranges::find(boards, project, &LinkedBoard::project);
        if (project != self && linked == boards.end())
            return LinkEnd{foreignId(project, issue),
                           link.label.empty() ? qs(refOf(project)).toLower() : shortened(qs(link.label), 24)};
        LinkEnd end = project == self
                          ? LinkEnd{std::string(issue), {}, &board}
                          : LinkEnd{foreignId(project, issue), (*linked)->label, &(*linked)->board()};
        end.issue = end.board->node(issue);
        return end.issue && end.issue->kind == NodeKind::Issue && isVisible(*end.board, *end.issue)
                   ? std::optional(end)
                   : std::nullopt;
    };
    const auto take = [&](const std::optional<Link> &link, const std::string &home) {
        const auto from = link && !link->removed ? endOf(link->from, home, *link) : std::nullopt;
        const auto to = from ? endOf(link->to, home, *link) : std::nullopt;
        // Another project has no say on links between two issues of ours.
        if (to && from->id != to->id && !(from->label.isEmpty() && to->label.isEmpty()))
            found->add(CrossLink{*from, *to, link->kind, home == self});
    };
    for (const IssueRecord *record : ours.foreign())
        take(record->link(), self);
    for (const auto &linked : boards) {
        found->add(CrossLinks::Project{linked->label, {linked, &linked->board()}});
        if (!withTheirs)
            continue;
        for (const IssueRecord &record : linked->projection().sharedRecords().latest())
            take(record.link(), linked->project());
    }
    return found;
}

std::shared_ptr<const CrossLinks> findCrossLinks(Session &session, const Board &board)
{
    return crossLinksAmong(session, board, session.projection().sharedRecords(), true);
}

std::shared_ptr<const CrossLinks> findPeoplesCrossLinks(Session &session, const Board &board)
{
    const Clearance &clearance = session.projection().clearance();
    Records foreign;
    if (!session.projection().sharedRecords().foreign().empty())
        std::ranges::copy_if(clearance.people(), std::back_inserter(foreign), [&](const Record *record) {
            return record->kind == RecordKind::Link &&
                   record->line.text.find("Project\":") != std::string_view::npos &&
                   !clearance.exclusionOf(record->digest());
        });
    RecordBook book;
    for (const Record *record : foreign)
        book.take(*record);
    return foreign.empty() ? std::make_shared<CrossLinks>() : crossLinksAmong(session, board, book, false);
}

Result<> resolveForeignEnds(Session &session, Intent &intent)
{
    DD_CHECK(requireTypedEnds(intent));
    const auto *link = std::get_if<LinkIssue>(&intent);
    const LinkEnds ends = linkEndsOf(intent);
    for (std::string *name : ends.names)
        DD_CHECK(resolveForeignEnd(session, *name, *ends.label, link && link->remove));
    if (link && projectOf(link->issue) && projectOf(link->target))
        return fail(ErrorCode::ForeignLink, Msg::tr("One end of a link must be an issue of this project."),
                    Msg::tr("Make that link in the project that the issues belong to."));
    return {};
}

} // namespace dd
