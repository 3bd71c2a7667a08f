#include "service/repos/crosslinks.h"

#include "base/text.h"
#include "board/queries.h"
#include "service/view/sharedreader.h"
#include "trust/relays.h"

namespace dd {

namespace {

Result<> resolveEnd(Session &session, std::string &name, Intent &intent)
{
    if (projectOf(name))
        return fail(ErrorCode::UnknownRef, Msg::tr("That is not a ref."));
    const auto hash = name.find('#');
    if (session.isGated() || hash == std::string::npos || hash == 0)
        return {};
    const QString label = qs(name.substr(0, hash)).toLower();
    const std::string ref = name.substr(hash + 1);
    if (label == WorkflowLabel) {
        name = ref;
        return {};
    }
    // A link that exists can be named, and so removed, even when its project is out of reach.
    const SharedReader view(session);
    for (const CrossLink &link : view.crossLinks().all()) {
        for (const LinkEnd *end : {&link.from, &link.to}) {
            if (intent.verb == "unlink" && !end->board && end->label == label &&
                endsWithRef(end->id, refOf(ref))) {
                name = end->id;
                return {};
            }
        }
    }
    DD_TRY(const LinkedBoard *linked, findLinkedBoard(session, label));
    DD_TRY(const Node *issue, findIssue(linked->board(), ref));
    name = foreignId(linked->project(), issue->id);
    intent.label = label.toStdString();
    return {};
}

} // namespace

QString LinkEnd::ref() const
{
    return (label.isEmpty() ? QString() : label + u'#') + qs(refOf(id));
}

bool LinkEnd::isDone() const
{
    return issue && dd::isDone(*board, *issue);
}

CrossLinks::CrossLinks(Session &session, const Board &board) : m_boards(linkedBoards(session))
{
    const std::string &self = session.projectId();
    // `home` is the project in which the link is recorded.
    const auto endOf = [&](std::string_view id, std::string_view home,
                           const Link &link) -> std::optional<LinkEnd> {
        const std::string_view project = projectOf(id).value_or(home);
        const std::string_view issue = issueOf(id);
        const auto linked = std::ranges::find(m_boards, project, &LinkedBoard::project);
        if (project != self && linked == m_boards.end())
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
    const auto take = [&](const Link &link, const std::string &home) {
        const auto from = link.removed ? std::nullopt : endOf(link.from, home, link);
        const auto to = from ? endOf(link.to, home, link) : std::nullopt;
        // Another project has no say on links between two issues of ours.
        if (!to || from->id == to->id || (from->label.isEmpty() && to->label.isEmpty()))
            return;
        const CrossLink &added = m_links.emplace_back(CrossLink{*from, *to, link.kind, home == self});
        if (const LinkEnd &own = from->label.isEmpty() ? added.from : added.to; own.label.isEmpty())
            m_byIssue[own.issue->id].push_back(&added);
    };
    for (const Link &link : linksWithRemovals(session)) {
        if (link.isForeign() && !session.isGated())
            take(link, self);
    }
    for (const auto &linked : m_boards) {
        for (const Link &link : linksAmong(sharedIssueRecords(linked->projection())))
            take(link, linked->project());
    }
}

Result<> resolveForeignEnds(Session &session, Intent &intent)
{
    const bool links = intent.verb == "link" || intent.verb == "unlink";
    if (links)
        DD_CHECK(resolveEnd(session, intent.issue, intent));
    if (links || intent.verb == "remember")
        DD_CHECK(resolveEnd(session, intent.target, intent));
    for (std::string &other : intent.related)
        DD_CHECK(resolveEnd(session, other, intent));
    if (links && projectOf(intent.issue) && projectOf(intent.target))
        return fail(ErrorCode::ForeignLink, Msg::tr("One end of a link must be an issue of this project."),
                    Msg::tr("Make that link in the project that the issues belong to."));
    return {};
}

} // namespace dd
