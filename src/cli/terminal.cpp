#include "cli/terminal.h"

#include "base/files.h"
#include "base/invisible.h"
#include "base/text.h"
#include "platform/system.h"

#include <QFile>

#include <array>
#include <cstdio>
#include <numeric>

namespace dd::terminal {

namespace {

using platform::Stream;

void put(const QString &text, Stream stream = Stream::Output)
{
    const QByteArray bytes = text.toUtf8();
    if (stream == Stream::Errors)
        std::fflush(stdout);
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()),
                stream == Stream::Output ? stdout : stderr);
}

QString inked(const QString &text, Ink ink, Stream stream = Stream::Output)
{
    static const bool wanted = qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
    static const std::array coloured{false, platform::isTerminal(Stream::Output),
                                     platform::isTerminal(Stream::Errors)};
    constexpr std::array Codes{"0", "1", "2", "31", "32", "33", "34"};
    if (ink == Ink::Plain || !wanted || !coloured[static_cast<std::size_t>(stream)])
        return text;
    return QStringLiteral("\033[") + Codes[static_cast<std::size_t>(ink)] + u'm' + text + "\033[0m";
}

QString onOneLine(QString text)
{
    return revealed(text.replace("\r\n", " ").replace(u'\n', u' ').replace(u'\t', u' '));
}

int columnsOf(const QString &text)
{
    int columns = 0;
    for (const char32_t c : text.toUcs4()) {
        const bool wide = (c >= 0x1100 && c <= 0x115f) || c == 0x2705 || (c >= 0x2e80 && c <= 0xa4cf) ||
                          (c >= 0xac00 && c <= 0xd7a3) || (c >= 0xf900 && c <= 0xfaff) ||
                          (c >= 0xff01 && c <= 0xff60) || (c >= 0x1f300 && c <= 0x3fffd);
        if (c < 0x300 || (!QChar::isMark(c) && c != 0x200d))
            columns += wide ? 2 : 1;
    }
    return columns;
}

QString fitted(const QString &text, int columns)
{
    QString fit = text;
    for (qsizetype units = std::min<qsizetype>(text.size(), columns); columnsOf(fit) > columns; --units)
        fit = shortened(text, units);
    return fit;
}

} // namespace

void line(const Cells &cells)
{
    QStringList parts;
    for (const Cell &cell : cells) {
        if (!cell.text.isEmpty())
            parts << inked(onOneLine(cell.text), cell.ink);
    }
    put(parts.join(u' ') + u'\n');
}

void quote(const QString &text)
{
    for (const QString &part : QString(text).replace("\r\n", "\n").split(u'\n'))
        put(inked("  │ ", Ink::Dim) + revealed(part) + u'\n');
}

void code(const Cell &cell)
{
    put(inked(revealed(cell.text), cell.ink) + u'\n');
}

void document(const QString &text, Stream stream)
{
    put(platform::isTerminal(stream) ? revealed(QString(text).replace("\r\n", "\n")) : text, stream);
}

void table(const std::vector<Cells> &rows, std::size_t elastic)
{
    constexpr int Gap = 2;
    constexpr int Narrowest = 24;
    std::vector<int> widths;
    std::vector<Cells> safe = rows;
    for (Cells &row : safe) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i].text = onOneLine(row[i].text);
            widths[i] = std::max(widths[i], columnsOf(row[i].text));
        }
    }
    const int screen = platform::terminalColumns();
    if (screen > 0 && elastic < widths.size()) {
        const int surplus =
            std::reduce(widths.begin(), widths.end()) + Gap * static_cast<int>(widths.size()) - screen;
        widths[elastic] = std::min(widths[elastic], std::max(Narrowest, widths[elastic] - surplus));
    }
    for (const Cells &row : safe) {
        QString out;
        int padding = 0;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const QString text = screen > 0 && i == elastic ? fitted(row[i].text, widths[i]) : row[i].text;
            if (!text.isEmpty())
                out += QString(std::exchange(padding, 0), u' ') + inked(text, row[i].ink);
            padding += widths[i] == 0 ? 0 : widths[i] - columnsOf(text) + Gap;
        }
        put(out + u'\n');
    }
}

void json(const QJsonValue &value)
{
    QByteArray bytes = compactJson(value) + '\n';
    // JSON may hold these controls as they are, but a terminal would obey them.
    for (auto at = bytes.indexOf('\xc2'); at >= 0; at = bytes.indexOf('\xc2', at + 1)) {
        if (static_cast<unsigned char>(bytes[at + 1]) < 0xa0)
            bytes.replace(at, 2, "\\u00" + bytes.mid(at + 1, 1).toHex());
    }
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stdout);
}

void raw(const QString &text)
{
    put(text);
}

bool hasWrittenAll()
{
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

void notice(const Cell &label, const QString &text)
{
    progress({});
    put(inked(label.text, label.ink, Stream::Errors) + u' ' + onOneLine(text) + u'\n', Stream::Errors);
}

void progress(const QString &text)
{
    static bool showing = false;
    if (platform::isTerminal(Stream::Errors) && (std::exchange(showing, !text.isEmpty()) || showing))
        put("\r\033[K" + inked(shortened(onOneLine(text), 70), Ink::Dim, Stream::Errors), Stream::Errors);
}

Result<QString> readInput()
{
    constexpr qint64 Most = 32 << 20;
    QFile input;
    const QByteArray bytes = input.open(stdin, QIODevice::ReadOnly) ? input.read(Most + 1) : QByteArray();
    if (bytes.size() > Most)
        return fail(ErrorCode::TooLong, Msg::tr("Standard input holds over 32 MiB, so nothing was written."),
                    Msg::tr("Give a shorter text."));
    return QString::fromUtf8(bytes);
}

bool isInteractive()
{
    return platform::isTerminal(Stream::Input) && platform::isTerminal(Stream::Errors);
}

std::optional<QString> ask(const QString &question, bool secret)
{
    if (!isInteractive())
        return std::nullopt;
    progress({});
    platform::setTerminalEcho(!secret);
    put(onOneLine(question) + u' ', Stream::Errors);
    const std::optional<std::string> answer = platform::readTerminalLine();
    platform::setTerminalEcho(true);
    if (secret)
        put("\n", Stream::Errors);
    return answer ? std::optional(qs(*answer)) : std::nullopt;
}

bool confirm(const QString &question)
{
    return ask(question + " [y/N]").value_or("").trimmed().startsWith(u'y', Qt::CaseInsensitive);
}

} // namespace dd::terminal
