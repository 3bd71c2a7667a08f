#include "intent/showntext.h"

#include "base/canonical.h"
#include "base/text.h"

namespace dd {

namespace {

/// Points into an intent, so that one list serves both to show its texts and to change them.
using TextPlaces = std::vector<std::pair<ShownText::Part, std::string *>>;

std::string *placeOfText(std::optional<std::string> &text)
{
    return text ? &*text : nullptr;
}

TextPlaces titleAndBody(std::string *title, std::optional<std::string> &body)
{
    TextPlaces texts;
    if (title)
        texts.emplace_back(ShownText::Title, title);
    if (body)
        texts.emplace_back(ShownText::Description, &*body);
    return texts;
}

TextPlaces withNames(TextPlaces texts, std::vector<std::string> &names)
{
    for (std::string &name : names)
        texts.emplace_back(ShownText::Name, &name);
    return texts;
}

// There is no overload for "any other change", on purpose.

TextPlaces textsOf(NewIssue &change)
{
    return withNames(withNames(titleAndBody(&change.title, change.body), change.tags), change.assignees);
}

TextPlaces textsOf(NewNote &change)
{
    return withNames(titleAndBody(&change.title, change.body), change.tags);
}

TextPlaces textsOf(AddComment &change)
{
    return {{ShownText::Comment, &change.text}};
}

TextPlaces textsOf(EditIssue &change)
{
    return titleAndBody(placeOfText(change.title), change.body);
}

TextPlaces textsOf(MoveIssue & /*idsOnly*/)
{
    return {};
}

TextPlaces textsOf(CloseIssue & /*idsOnly*/)
{
    return {};
}

TextPlaces textsOf(ReopenIssue & /*idsOnly*/)
{
    return {};
}

TextPlaces textsOf(TagIssue &change)
{
    return {{ShownText::Name, &change.name}};
}

TextPlaces textsOf(AssignIssue &change)
{
    return {{ShownText::Name, &change.name}};
}

/// Its kind is one of LinkKinds, and the link itself is shown with its ends.
TextPlaces textsOf(LinkIssue & /*idsOnly*/)
{
    return {};
}

TextPlaces textsOf(SetGoal &change)
{
    return {{ShownText::Name, &change.name}};
}

/// Its value has one form, and is shown with the field's name.
TextPlaces textsOf(SetField & /*noFreeText*/)
{
    return {};
}

TextPlaces textsOf(AddGoal &change)
{
    return {{ShownText::Name, &change.name}, {ShownText::Description, &change.description}};
}

TextPlaces textsOf(SendBack & /*idsOnly*/)
{
    return {};
}

TextPlaces textsOf(UnknownChange &change)
{
    return withNames({}, change.texts);
}

TextPlaces textPlacesIn(Intent &intent)
{
    return std::visit([](auto &change) { return textsOf(change); }, intent);
}

} // namespace

std::vector<ShownText> shownText(Intent intent)
{
    std::vector<ShownText> texts;
    for (const auto &[part, text] : textPlacesIn(intent))
        texts.push_back({part, std::move(*text)});
    return texts;
}

QString shownTextOf(std::span<const Draft> drafts)
{
    QString all;
    for (const Draft &draft : drafts) {
        // A removal goes out as an id, if at all.
        if (std::visit(
                [](const auto &change) {
                    if constexpr (requires { change.remove; })
                        return change.remove;
                    return false;
                },
                draft.intent))
            continue;
        for (const auto &[part, text] : shownText(draft.intent))
            all += qs(text) + u'\n';
    }
    return all;
}

void makeCanonical(Intent &intent)
{
    for (const auto &[part, text] : textPlacesIn(intent))
        *text = canonicalText(qs(*text)).toStdString();
}

bool reword(Intent &intent, ShownText::Part part, const std::string &words)
{
    if (auto *comment = std::get_if<AddComment>(&intent); comment && part == ShownText::Comment) {
        comment->text = words;
        return true;
    }
    if (auto *goal = std::get_if<AddGoal>(&intent); goal && part == ShownText::Description) {
        goal->description = words;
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
    if (const auto *field = std::get_if<SetField>(&intent))
        return nameOf(field->name) + (" " + field->value);
    const std::vector<ShownText> texts = shownText(intent);
    return texts.empty() ? std::string() : texts.front().text;
}

} // namespace dd
