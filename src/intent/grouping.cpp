#include "intent/grouping.h"

#include "base/text.h"

#include <map>
#include <numeric>
#include <set>

namespace dd {

namespace {

std::string goalKey(std::string_view name)
{
    return "goal " + lowerCased(oneLine(name));
}

/// What a draft makes or changes: the ref of its subject, and the name of a new goal.
std::vector<std::string> thingsOf(const Intent &intent)
{
    std::vector things{refOf(subjectOf(intent))};
    if (const auto *goal = std::get_if<AddGoal>(&intent))
        things.push_back(goalKey(goal->name));
    return things;
}

std::vector<std::string> thingsNamedBy(const Intent &intent)
{
    std::vector<std::string> things;
    std::ranges::transform(issuesNamedBy(intent), std::back_inserter(things), refOf);
    if (const auto *goal = std::get_if<SetGoal>(&intent))
        things.push_back(goalKey(goal->name));
    return things;
}

} // namespace

std::vector<std::vector<Draft>> groupDrafts(std::vector<Draft> drafts)
{
    // Each draft points to an earlier one of its group, or to itself if it is the first.
    std::vector<std::size_t> leaders(drafts.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t draft) {
        while (leaders[draft] != draft)
            draft = leaders[draft] = leaders[leaders[draft]];
        return draft;
    };
    const auto join = [&](std::size_t a, std::size_t b) {
        const std::pair both(leaderOf(a), leaderOf(b));
        leaders[both.first] = leaders[both.second] = std::min(both.first, both.second);
    };
    std::map<std::pair<decltype(Draft::author), std::string>, std::size_t> firstOn;
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        std::vector<std::string> things = thingsOf(drafts[i].intent);
        if (!drafts[i].call.empty())
            things.push_back(drafts[i].call);
        for (std::string &thing : things)
            join(i, firstOn.try_emplace({drafts[i].author, std::move(thing)}, i).first->second);
    }
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        for (const std::string &thing : thingsNamedBy(drafts[i].intent))
            join(i, valueOr(firstOn, std::pair(drafts[i].author, thing), i));
    }
    std::vector<std::vector<Draft>> groups;
    std::map<std::size_t, std::size_t> places;
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        const auto [place, isNew] = places.try_emplace(leaderOf(i), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[place->second].push_back(std::move(drafts[i]));
    }
    return groups;
}

std::vector<std::string> issuesOf(std::span<const Draft> drafts)
{
    std::vector<std::string> issues;
    std::set<std::string> refs;
    const auto add = [&](const std::string &issue) {
        if (refs.insert(refOf(issue)).second)
            issues.push_back(issue);
    };
    const auto isLink = [](const Draft &draft) { return std::holds_alternative<LinkIssue>(draft.intent); };
    // An issue that a new one is merely linked to is no part of the work.
    const bool onlyLinks = std::ranges::all_of(drafts, isLink);
    for (const Draft &draft : drafts) {
        if (onlyLinks)
            std::ranges::for_each(issuesNamedBy(draft.intent), add);
        else if (!isLink(draft) && !std::holds_alternative<AddGoal>(draft.intent))
            add(subjectOf(draft.intent));
    }
    return issues;
}

std::vector<Draft> takeParts(std::vector<Draft> &drafts, const std::vector<std::string> &refs)
{
    std::set<std::string> gone;
    std::ranges::transform(refs, std::inserter(gone, gone.end()), refOf);
    std::vector<Draft> taken;
    std::vector<Draft> left;
    for (Draft &draft : drafts) {
        const bool goes = std::ranges::any_of(thingsNamedBy(draft.intent),
                                              [&](const std::string &thing) { return gone.contains(thing); });
        if (goes && (createsIssue(draft.intent) || std::holds_alternative<AddGoal>(draft.intent)))
            std::ranges::move(thingsOf(draft.intent), std::inserter(gone, gone.end()));
        (goes ? taken : left).push_back(std::move(draft));
    }
    drafts = std::move(left);
    return taken;
}

} // namespace dd
