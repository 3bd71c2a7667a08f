#include "intent/intent.h"

#include "log/ids.h"

namespace dd {

const std::string &subjectOf(const Intent &intent)
{
    return std::visit([](const auto &change) -> const std::string & { return change.issue; }, intent);
}

void renewIds(Intent &intent, const std::string &fresh)
{
    const std::string withOldRef = fresh.substr(0, fresh.size() - RefLength) + refOf(subjectOf(intent));
    if (auto *issue = std::get_if<NewIssue>(&intent))
        issue->issue = withOldRef;
    else if (auto *note = std::get_if<NewNote>(&intent))
        note->issue = withOldRef;
    else if (auto *comment = std::get_if<AddComment>(&intent))
        comment->id = fresh;
}

std::vector<Link> linksOf(const Intent &intent)
{
    std::vector<Link> links;
    if (const auto *link = std::get_if<LinkIssue>(&intent)) {
        links.push_back({link->issue, link->kind, link->target, link->remove, link->label});
    } else if (const auto *note = std::get_if<NewNote>(&intent)) {
        for (const std::string &other : note->about)
            links.push_back({note->issue, "relates", other, false, note->label});
        if (!note->supersedes.empty())
            links.push_back({note->issue, "supersedes", note->supersedes, false, note->label});
    } else if (const auto *issue = std::get_if<NewIssue>(&intent); issue && !issue->foundIn.empty()) {
        links.push_back({issue->issue, "discovered-from", issue->foundIn});
    }
    return links;
}

LinkEnds linkEndsOf(Intent &intent)
{
    if (auto *link = std::get_if<LinkIssue>(&intent))
        return {{&link->issue, &link->target}, &link->label};
    auto *note = std::get_if<NewNote>(&intent);
    if (!note)
        return {};
    LinkEnds ends{{&note->supersedes}, &note->label};
    for (std::string &other : note->about)
        ends.names.push_back(&other);
    return ends;
}

Result<> requireTypedEnds(Intent &intent)
{
    for (const std::string *name : linkEndsOf(intent).names) {
        if (projectOf(*name))
            return fail(ErrorCode::UnknownRef, Msg::tr("That is not a ref."));
    }
    return {};
}

} // namespace dd
