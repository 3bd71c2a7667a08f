#include "reading/terms.h"

#include "base/jsonwriter.h"
#include "base/text.h"
#include "board/queries.h"

namespace dd {

namespace {

bool isActor(const Label &contributor, const Actor &actor)
{
    return contributor.id == actor.id || sameIgnoringCase(contributor.name, actor.name);
}

} // namespace

Terms Terms::of(const Reader &reader, const Node &issue)
{
    Terms terms{issue.title, issue.description, reader.fields().of(issue.id)};
    std::ranges::transform(reservedFor(reader, issue), std::back_inserter(terms.assignees), &Label::id);
    for (const Link *link : reader.links().of(issue.id)) {
        if (link->to == issue.id && (link->kind == "blocks" || link->kind == "parent-of") &&
            !reader.waitsWithFinishedImport(*link))
            (link->kind == "blocks" ? terms.blockers : terms.parents).push_back(link->from);
    }
    for (auto *ids : {&terms.assignees, &terms.blockers, &terms.parents})
        std::ranges::sort(*ids);
    if (const Label *goal = goalOf(reader.board(), issue))
        terms.goal = goal->id;
    return terms;
}

Digest Terms::digest() const
{
    const auto texts = [](const std::vector<std::string_view> &ids) {
        return std::vector<std::string>(ids.begin(), ids.end());
    };
    return digestOf(JsonWriter()
                        .text("title", title)
                        .text("description", description)
                        .texts("fields", fields.values)
                        .texts("assignees", texts(assignees))
                        .texts("blockers", texts(blockers))
                        .texts("parents", texts(parents))
                        .text("goal", goal)
                        .str());
}

const Node *orderOf(const Reader &reader, const Node &issue)
{
    return reader.isOrder(issue) ? reader.terms().board().node(issue.id) : nullptr;
}

std::vector<const Label *> reservedFor(const Reader &terms, const Node &order)
{
    std::vector<const Label *> assignees = labelsOn(terms.board(), order, EntityKind::Contributor);
    std::erase_if(assignees, [&](const Label *assignee) { return terms.isByClaim(order, *assignee); });
    return assignees;
}

bool isReservedFor(const Reader &terms, const Node &order, const Actor &agent)
{
    return std::ranges::any_of(reservedFor(terms, order),
                               [&](const Label *assignee) { return isActor(*assignee, agent); });
}

bool mayTake(const Reader &terms, const Node &order, const Actor &agent)
{
    // An agent that assigned itself beside another has had that approved.
    return reservedFor(terms, order).empty() ||
           std::ranges::any_of(labelsOn(terms.board(), order, EntityKind::Contributor),
                               [&](const Label *assignee) { return isActor(*assignee, agent); });
}

QStringList proposalsOn(const Reader &reader, const Node &issue)
{
    const Node *order = &reader.terms() == &reader ? nullptr : orderOf(reader, issue);
    if (!order)
        return {};
    const Terms here = Terms::of(reader, issue);
    const Terms given = Terms::of(reader.terms(), *order);
    QStringList parts;
    const auto compare = [&](const char *part, const auto &a, const auto &b) {
        if (a != b)
            parts << part;
    };
    compare("title", here.title, given.title);
    compare("description", here.description, given.description);
    for (const FieldName field : {FieldName::Priority, FieldName::Due, FieldName::Estimate})
        compare(nameOf(field), here.fields[field], given.fields[field]);
    compare("assignees", here.assignees, given.assignees);
    compare("blockers", here.blockers, given.blockers);
    compare("parent", here.parents, given.parents);
    compare("goal", here.goal, given.goal);
    compare("closed", isClosed(reader.board(), issue), isClosed(reader.terms().board(), *order));
    return parts;
}

} // namespace dd
