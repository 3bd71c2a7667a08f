#pragma once

#include "base/result.h"
#include "board/limits.h"
#include "reading/page.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>
#include <span>

namespace dd {

/// One parameter of an operation: an argument or option on the command line, and a property in a tool's
/// schema.
struct Param {
    enum Type : std::uint8_t {
        Word,
        /// Prose, which the command line also takes from standard input.
        Text,
        Issue,
        Lane,
        Words,
        Flag,
        Number,
        /// Never given on a command line, where other users could read it.
        Secret,
        Issues,
        /// A number that may have a fraction. It is read as text.
        Amount,
        /// A list of objects, each with `members`. The command line takes it as JSON, also from standard
        /// input.
        Table,
        Numbers,
    };
    enum Use : std::uint8_t { Required, Positional, Option, RequiredOption };

    const char *name;
    Type type;
    Use use;
    const char *help;
    /// The values allowed, separated by `|`.
    const char *choices = nullptr;
    std::vector<Param> (*members)() = nullptr;
    /// For a schema: the most characters, items or the greatest number that the use case takes. 0 for no
    /// limit.
    std::int64_t most = 0;

    constexpr Param upTo(std::int64_t limit) const
    {
        Param limited = *this;
        limited.most = limit;
        return limited;
    }

    Param upTo(Field field) const { return upTo(static_cast<std::int64_t>(limitOf(field))); }
    bool isList() const { return type == Words || type == Issues || type == Numbers; }
    bool isRequired() const { return use == Required || use == RequiredOption; }
};

/// An operation's arguments, already checked against its parameters.
class Args
{
public:
    explicit Args(QJsonObject values) : m_values(std::move(values)) {}

    QJsonValue value(const char *name) const { return m_values[QLatin1String(name)]; }
    bool has(const char *name) const { return !value(name).isUndefined() && !value(name).isNull(); }
    bool flag(const char *name) const { return value(name).toBool(); }
    std::int64_t number(const char *name, std::int64_t fallback = 0) const
    {
        return value(name).toInteger(fallback);
    }
    std::optional<std::int64_t> optionalNumber(const char *name) const;

    /// Text comes as UTF-8 for the board, and as a QString for all else. What is not given is empty.
    std::string text(const char *name) const { return string(name).toStdString(); }
    std::optional<std::string> optionalText(const char *name) const;
    std::vector<std::string> words(const char *name) const;
    std::vector<Args> rows(const char *name) const;
    std::vector<std::int64_t> numbers(const char *name) const;
    QString string(const char *name) const
    {
        return has(name) ? value(name).toVariant().toString() : QString();
    }
    std::optional<QString> optionalString(const char *name) const;
    QStringList strings(const char *name) const { return value(name).toVariant().toStringList(); }

    /// The arguments `limit` and `offset`.
    Page page(std::size_t defaultLimit = Page::Unlimited) const;

private:
    QJsonObject m_values;
};

/// Checks arguments against parameters, and returns them in the declared types. Clients send lists, numbers
/// and flags inside strings, and one word for a list; those are read as they were meant.
Result<QJsonObject> checkArguments(std::span<const Param> params, QJsonObject arguments);

/// The parameters that many operations share.
inline constexpr Param IssueParam{"ref", Param::Issue, Param::Required, "The issue's ref or id"};

inline constexpr Param AtParam{"at", Param::Word, Param::Option,
                               "As it was at a date or time, or an age such as 3d"};
inline constexpr Param PreviewParam{"preview", Param::Flag, Param::Option, "Only show what it would take"};
inline constexpr Param LimitParam{"limit", Param::Number, Param::Option, "At most so many"};
inline constexpr Param UntilParam{"until", Param::Word, Param::Option,
                                  "When the mandate ends: a time, or a span such as 8h (default: 1d)"};
inline constexpr Param OffsetParam{"offset", Param::Number, Param::Option, "Skip so many first"};

inline constexpr int DefaultWaitSeconds = 50;
inline constexpr int LongestWaitSeconds = 3600;

} // namespace dd
