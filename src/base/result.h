#pragma once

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

/// The values are the command line's exit statuses.
enum class Failure : std::uint8_t { Failed = 1, Usage = 2, NotAllowed = 3, Claimed = 4, Unreachable = 5 };

/// An expected failure. `code` is stable for scripts; `message` names the cause and `hint` the next step.
struct Error {
    Failure kind = Failure::Failed;
    std::string code;
    QString message;
    QString hint;

    QString text() const { return hint.isEmpty() ? message : message + u' ' + hint; }
};

template <class T = void>
using Result = tl::expected<T, Error>;

tl::unexpected<Error> fail(Failure kind, const char *code, QString message, QString hint = {});
tl::unexpected<Error> fail(const char *code, QString message, QString hint = {});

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
