#pragma once

#include "base/errorcode.h"
#include "base/remedy.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <string>
#include <tl/expected.hpp>

namespace dd {

/// Translates what the layers below the front ends have to say.
struct Msg {
    Q_DECLARE_TR_FUNCTIONS(Msg)
};

/// An expected failure. `message` names the cause. The next step is a `hint` in words, a `remedy`, or both.
struct Error {
    ErrorCode code = ErrorCode::Failed;
    QString message;
    QString hint;
    Remedy remedy = Remedy::None;

    Failure kind() const { return kindOf(code); }
    /// The cause and the next step, as the command line and MCP say them.
    QString text() const;
    /// The same without the remedy, for a front end that words that itself.
    QString explanation() const { return hint.isEmpty() ? message : message + u' ' + hint; }

    bool operator==(const Error &) const = default;
};

template <class T = void>
using Result = tl::expected<T, Error>;

tl::unexpected<Error> fail(ErrorCode code, QString message, QString hint = {});
tl::unexpected<Error> fail(ErrorCode code, QString message, Remedy remedy);

} // namespace dd

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a declaration.
#define DD_JOIN_(a, b) a##b
#define DD_JOIN(a, b) DD_JOIN_(a, b)
#define DD_TRY_(name, declaration, ...)                                                                      \
    auto name = (__VA_ARGS__);                                                                               \
    if (!name)                                                                                               \
        return tl::unexpected(std::move(name.error()));                                                      \
    declaration = std::move(*name)

/// Declares a variable from a Result, or returns its error.
#define DD_TRY(declaration, ...) DD_TRY_(DD_JOIN(attempt, __COUNTER__), declaration, __VA_ARGS__)

/// Returns the error of a Result, if it has one.
#define DD_CHECK(...)                                                                                        \
    do {                                                                                                     \
        if (auto checked = (__VA_ARGS__); !checked)                                                          \
            return tl::unexpected(std::move(checked.error()));                                               \
    } while (false)
// NOLINTEND(bugprone-macro-parentheses)
