#pragma once

#include "base/result.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>
#include <span>
#include <vector>

namespace dd {

class Session;

/// Who may run an operation. Only `Everyone` and `Gatekeeper` admit a gatekeeper.
enum class Access : std::uint8_t { Everyone, Gatekeeper, NotGatekeeper, Auditor, Person, Owner };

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
    };
    enum Use : std::uint8_t { Required, Positional, Option, RequiredOption };

    const char *name;
    Type type;
    Use use;
    const char *help;
    /// The values allowed, separated by `|`.
    const char *choices = nullptr;

    bool isList() const { return type == Words || type == Issues; }
    bool isRequired() const { return use == Required || use == RequiredOption; }
};

/// An operation's arguments, already checked against its parameters.
class Args
{
public:
    explicit Args(QJsonObject values) : m_values(std::move(values)) {}

    bool has(const char *name) const { return !value(name).isUndefined() && !value(name).isNull(); }
    std::string text(const char *name) const { return value(name).toString().toStdString(); }
    std::optional<std::string> optionalText(const char *name) const;
    std::vector<std::string> words(const char *name) const;
    bool flag(const char *name) const { return value(name).toBool(); }
    std::int64_t number(const char *name, std::int64_t fallback = 0) const
    {
        return value(name).toInteger(fallback);
    }
    QJsonValue value(const char *name) const { return m_values[QLatin1String(name)]; }

    Args with(const char *name, const QJsonValue &value) const;

private:
    QJsonObject m_values;
};

using Reply = Result<QJsonValue>;

/// A use case. The window, the command line and the MCP server all run these and nothing else, and the
/// test of the gate walks this table, so a new operation is covered by being declared.
struct Operation {
    /// As on the command line, such as "issue new".
    const char *name;
    const char *summary;
    Access access;
    std::vector<Param> params;
    Reply (*run)(Session &, const Args &);
    /// Adds to the session's excerpt of the log what the reply depends on. False or null if that is the
    /// whole.
    bool (*fitsExcerpt)(Session &, const Args &) = nullptr;

    bool admitsGatekeeper() const { return access <= Access::Gatekeeper; }
};

using Operations = std::vector<Operation>;

const Operations &allOperations();
const Operation *findOperation(std::string_view name);

/// Refreshes the session, checks access and arguments, and runs the operation.
Reply invoke(Session &session, const Operation &operation, const QJsonObject &arguments);
/// Nothing, and nothing is done, where `invoke` would have to read the whole log.
std::optional<Reply> invokeOnExcerpt(Session &session, const Operation &operation,
                                     const QJsonObject &arguments);
Reply invoke(Session &session, std::string_view name, const QJsonObject &arguments = {});

Result<> checkArguments(std::span<const Param> params, const QJsonObject &arguments);
QJsonObject errorJson(const Error &error);

} // namespace dd
