#include "board/limits.h"

#include "base/text.h"

#include <array>

namespace dd {

namespace {

enum class Shape : std::uint8_t { OneLine, Trimmed, MayBeBlank };

struct FieldRule {
    const char *name;
    std::size_t limit;
    Shape shape;
};

constexpr std::array<FieldRule, 9> FieldRules{{
    {QT_TRANSLATE_NOOP("Msg", "The title"), 300, Shape::OneLine},
    {QT_TRANSLATE_NOOP("Msg", "The description"), 20000, Shape::MayBeBlank},
    {QT_TRANSLATE_NOOP("Msg", "The description"), 4000, Shape::MayBeBlank},
    {QT_TRANSLATE_NOOP("Msg", "The description"), 2000, Shape::MayBeBlank},
    {QT_TRANSLATE_NOOP("Msg", "The comment"), 4000, Shape::Trimmed},
    {QT_TRANSLATE_NOOP("Msg", "The tag"), 60, Shape::OneLine},
    {QT_TRANSLATE_NOOP("Msg", "The name"), 80, Shape::OneLine},
    {QT_TRANSLATE_NOOP("Msg", "The name"), 200, Shape::OneLine},
    {QT_TRANSLATE_NOOP("Msg", "The reason"), 2000, Shape::MayBeBlank},
}};

} // namespace

std::size_t limitOf(Field field)
{
    return FieldRules[static_cast<std::size_t>(field)].limit;
}

Result<std::string> cleanText(Field field, std::string_view text)
{
    const FieldRule &rule = FieldRules[static_cast<std::size_t>(field)];
    const bool keepEnds = rule.shape == Shape::MayBeBlank && !trimmed(text).empty();
    std::string clean =
        rule.shape == Shape::OneLine ? oneLine(text) : std::string(keepEnds ? text : trimmed(text));
    if (clean.empty() && rule.shape != Shape::MayBeBlank)
        return fail(ErrorCode::EmptyText, Msg::tr("%1 is empty.").arg(Msg::tr(rule.name)));
    if (const auto length = utf16Length(clean); length > rule.limit) {
        return fail(ErrorCode::TooLong,
                    Msg::tr("%1 is too long: %2 characters, and the limit is %3.")
                        .arg(Msg::tr(rule.name))
                        .arg(length)
                        .arg(rule.limit),
                    Msg::tr("Shorten it and try again."));
    }
    return clean;
}

} // namespace dd
