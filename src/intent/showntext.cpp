#include "intent/showntext.h"

namespace dd {

namespace {

using ShownTexts = std::vector<ShownText>;

ShownTexts titleAndBody(const std::optional<std::string> &title, const std::optional<std::string> &body)
{
    ShownTexts texts;
    if (title)
        texts.push_back({ShownText::Title, *title});
    if (body)
        texts.push_back({ShownText::Description, *body});
    return texts;
}

ShownTexts withNames(ShownTexts texts, const std::vector<std::string> &names)
{
    for (const std::string &name : names)
        texts.push_back({ShownText::Name, name});
    return texts;
}

// There is no overload for "any other change", on purpose.
ShownTexts textsOf(const NewIssue &change)
{
    return withNames(withNames(titleAndBody(change.title, change.body), change.tags), change.assignees);
}

ShownTexts textsOf(const NewNote &change)
{
    return withNames(titleAndBody(change.title, change.body), change.tags);
}

ShownTexts textsOf(const AddComment &change)
{
    return {{ShownText::Comment, change.text}};
}

ShownTexts textsOf(const EditIssue &change)
{
    return titleAndBody(change.title, change.body);
}

ShownTexts textsOf(const MoveIssue & /*idsOnly*/)
{
    return {};
}

ShownTexts textsOf(const CloseIssue & /*idsOnly*/)
{
    return {};
}

ShownTexts textsOf(const ReopenIssue & /*idsOnly*/)
{
    return {};
}

ShownTexts textsOf(const TagIssue &change)
{
    return {{ShownText::Name, change.name}};
}

ShownTexts textsOf(const AssignIssue &change)
{
    return {{ShownText::Name, change.name}};
}

/// Its kind is one of LinkKinds, and the link itself is shown with its ends.
ShownTexts textsOf(const LinkIssue & /*idsOnly*/)
{
    return {};
}

ShownTexts textsOf(const SetGoal &change)
{
    return {{ShownText::Name, change.name}};
}

ShownTexts textsOf(const UnknownChange &change)
{
    return withNames({}, change.texts);
}

} // namespace

std::vector<ShownText> shownText(const Intent &intent)
{
    return std::visit([](const auto &change) { return textsOf(change); }, intent);
}

bool reword(Intent &intent, ShownText::Part part, const std::string &words)
{
    if (auto *comment = std::get_if<AddComment>(&intent); comment && part == ShownText::Comment) {
        comment->text = words;
        return true;
    }
    const auto rewordIssue = [&](auto &change) {
        if constexpr (requires { change.title, change.body; }) {
            if (part == ShownText::Title)
                change.title = words;
            if (part == ShownText::Description)
                change.body = words;
            return part == ShownText::Title || part == ShownText::Description;
        }
        return false;
    };
    return std::visit(rewordIssue, intent);
}

std::string gistOf(const Intent &intent)
{
    if (const auto *link = std::get_if<LinkIssue>(&intent))
        return link->kind;
    const std::vector<ShownText> texts = shownText(intent);
    return texts.empty() ? std::string() : texts.front().text;
}

} // namespace dd
