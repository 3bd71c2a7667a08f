#include "intent/folding.h"

#include "base/text.h"
#include "intent/planning.h"
#include "intent/showntext.h"

#include <map>

namespace dd {

namespace {

std::string labelKey(const char *kind, std::string_view name)
{
    return kind + lowerCased(oneLine(name));
}

/// Names what a change sets, so that a later change with the same name replaces it. Empty if none does.
std::string aspectOf(const Intent &intent)
{
    if (const auto *tag = std::get_if<TagIssue>(&intent))
        return labelKey("tag ", tag->name);
    if (const auto *assignment = std::get_if<AssignIssue>(&intent))
        return labelKey("assignee ", assignment->name);
    if (const auto *link = std::get_if<LinkIssue>(&intent))
        return "link " + link->kind + ' ' + refOf(link->target);
    if (const auto *field = std::get_if<SetField>(&intent))
        return nameOf(field->name);
    if (std::holds_alternative<SendBack>(intent))
        return "send-back";
    if (std::holds_alternative<SetGoal>(intent))
        return "goal";
    if (const auto *move = std::get_if<MoveIssue>(&intent))
        return namesClosedLane(move->lane) ? "closing" : "lane";
    return std::holds_alternative<CloseIssue>(intent) || std::holds_alternative<ReopenIssue>(intent)
               ? "closing"
               : "";
}

/// Takes the tag or assignee that `aspect` names out of a new issue's own.
void dropLabel(Intent &first, const std::string &aspect)
{
    const auto drop = [&](const char *kind, std::vector<std::string> &names) {
        std::erase_if(names, [&](const std::string &name) { return labelKey(kind, name) == aspect; });
    };
    if (auto *issue = std::get_if<NewIssue>(&first)) {
        drop("tag ", issue->tags);
        drop("assignee ", issue->assignees);
    } else if (auto *note = std::get_if<NewNote>(&first)) {
        drop("tag ", note->tags);
    }
}

/// False if `earlier` has no title and description.
bool absorb(Intent &earlier, const EditIssue &edit)
{
    return (!edit.title || reword(earlier, ShownText::Title, *edit.title)) &&
           (!edit.body || reword(earlier, ShownText::Description, *edit.body));
}

} // namespace

std::vector<Draft> foldDrafts(std::vector<Draft> drafts)
{
    std::vector<std::optional<Draft>> kept;
    // By each issue's ref: where its drafts are among those, and where the last word on each aspect is.
    std::map<std::string, std::vector<std::size_t>> onIssue;
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    for (Draft &draft : drafts) {
        const std::string ref = refOf(subjectOf(draft.intent));
        std::vector<std::size_t> &earlier = onIssue[ref];
        const auto forget = [&](const std::string &aspect) {
            if (const auto place = places.extract({ref, aspect}))
                kept[place.mapped()].reset();
        };
        const auto *edit = std::get_if<EditIssue>(&draft.intent);
        if (edit && std::ranges::any_of(earlier, [&](std::size_t at) {
                auto &other = kept[at];
                return other && absorb(other->intent, *edit);
            }))
            continue;
        if (const std::string aspect = aspectOf(draft.intent); !aspect.empty()) {
            forget(aspect);
            // A move reopens the issue by itself.
            if (aspect == "lane")
                forget("closing");
            if (auto *first = earlier.empty() ? nullptr : &kept[earlier.front()]; first && *first)
                dropLabel((*first)->intent, aspect);
            places[{ref, aspect}] = kept.size();
        }
        earlier.push_back(kept.size());
        kept.emplace_back(std::move(draft));
    }
    std::vector<Draft> folded;
    for (std::optional<Draft> &draft : kept) {
        if (draft)
            folded.push_back(std::move(*draft));
    }
    return folded;
}

} // namespace dd
