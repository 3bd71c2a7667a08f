#pragma once

#include <QJsonValue>
#include <QStringList>

#include <optional>
#include <vector>

namespace dd {

enum class Ink : std::uint8_t { Plain, Bold, Dim, Red, Green, Yellow, Blue };

/// Text with a colour. Whatever it holds is made harmless on its way out.
struct Cell {
    Cell(QString words, Ink colour = Ink::Plain) : text(std::move(words)), ink(colour) {}
    Cell(const char *words, Ink colour = Ink::Plain) : text(words), ink(colour) {}

    QString text;
    Ink ink;
};
using Cells = std::vector<Cell>;

/// Everything that the command line prints goes through here, so that no user's text reaches a terminal
/// as an escape sequence. Colour is used only on a terminal, and not under NO_COLOR.
namespace terminal {

/// One line, the cells apart by a space; empty ones are left out.
void line(const Cells &cells = {});
/// Several lines, each behind a bar, so that none can pass for a line of ours.
void quote(const QString &text);
/// One line of a file, with its tabs.
void code(const Cell &cell);
/// An export: as it is into a pipe or a file, and made harmless for a terminal.
void document(const QString &text);
/// Aligned columns. On a terminal, column `elastic` is shortened to make the rows fit.
void table(const std::vector<Cells> &rows, std::size_t elastic = 0);
void json(const QJsonValue &value);
/// Our own text, as it is.
void raw(const QString &text);
/// To standard error.
void notice(const Cell &label, const QString &text);
/// Replaces the last progress line, if standard error is a terminal. Empty text clears it.
void progress(const QString &text);

/// All of standard input.
QString readInput();
bool isInteractive();
/// Nothing without a terminal.
std::optional<QString> ask(const QString &question, bool secret = false);
bool confirm(const QString &question);

} // namespace terminal
} // namespace dd
