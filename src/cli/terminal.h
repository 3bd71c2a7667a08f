#pragma once

#include "base/result.h"
#include "platform/native.h"

#include <QJsonValue>
#include <QStringList>

#include <optional>
#include <vector>

namespace dd {

enum class Ink : std::uint8_t { Plain, Bold, Dim, Red, Green, Yellow, Blue };

/// A piece of text with a colour. It may be untrusted: control and invisible characters are spelled out when
/// it is printed.
struct Cell {
    Cell(QString words, Ink colour = Ink::Plain) : text(std::move(words)), ink(colour) {}
    Cell(const char *words, Ink colour = Ink::Plain) : text(words), ink(colour) {}

    QString text;
    Ink ink;
};
using Cells = std::vector<Cell>;

/// The command line's input and output. Everything that it prints goes through here, so that no user's text
/// reaches a terminal as an escape sequence. Colour is used only on a terminal, and not under NO_COLOR.
namespace terminal {

/// Prints cells on one line, separated by spaces. Empty ones are left out.
void line(const Cells &cells = {});
/// Prints a user's text with a bar before each line, so that none can pass for the program's own output.
void quote(const QString &text);
/// Prints one line of a source file, keeping its tabs.
void code(const Cell &cell);
/// Prints an export. It goes unchanged into a pipe or a file, but a terminal gets its control characters
/// spelled out.
void document(const QString &text, platform::Stream stream = platform::Stream::Output);
/// Prints aligned columns. On a terminal, column number `elastic` is shortened to make the rows fit.
void table(const std::vector<Cells> &rows, std::size_t elastic = 0);
void json(const QJsonValue &value);
/// Prints text unchanged. Never pass it a user's text that has not been escaped.
void raw(const QString &text);
/// Flushes standard output, and tells whether all that was printed there has been taken.
bool hasWrittenAll();
/// Prints a labelled line, such as a warning, to standard error.
void notice(const Cell &label, const QString &text);
/// Replaces the last progress line, if standard error is a terminal. Empty text clears it.
void progress(const QString &text);

/// Reads all of standard input, and fails as soon as that is over 32 MiB.
Result<QString> readInput();
/// Whether standard input and standard error are both terminals, so that a question can be asked.
bool isInteractive();
/// Asks a question and reads one line, hiding the typing if it is `secret`. Nothing without a terminal.
std::optional<QString> ask(const QString &question, bool secret = false);
/// Asks a yes-or-no question. False without a terminal.
bool confirm(const QString &question);

} // namespace terminal
} // namespace dd
