#include "highlight/protocol.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace {

dd::SyntaxStyle styleOf(KSyntaxHighlighting::Theme::TextStyle style)
{
    using Theme = KSyntaxHighlighting::Theme;
    using dd::SyntaxStyle;
    switch (style) {
    case Theme::Keyword:
    case Theme::ControlFlow:
    case Theme::Import:
    case Theme::Preprocessor: return SyntaxStyle::Keyword;
    case Theme::Char:
    case Theme::String:
    case Theme::VerbatimString:
    case Theme::SpecialString: return SyntaxStyle::String;
    case Theme::Comment:
    case Theme::Documentation:
    case Theme::CommentVar: return SyntaxStyle::Comment;
    case Theme::DecVal:
    case Theme::BaseN:
    case Theme::Float:
    case Theme::Constant:
    case Theme::SpecialChar: return SyntaxStyle::Number;
    case Theme::DataType:
    case Theme::BuiltIn:
    case Theme::Extension: return SyntaxStyle::Type;
    case Theme::Function:
    case Theme::Attribute: return SyntaxStyle::Function;
    case Theme::Alert:
    case Theme::Warning: return SyntaxStyle::Attention;
    default: return SyntaxStyle::Plain;
    }
}

class SpanWriter : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    void write(const QString &text)
    {
        constexpr int LongestLine = 2000;
        constexpr int LinesInAFlush = 200;
        KSyntaxHighlighting::State state;
        int count = 0;
        for (const QString &line : text.split(u'\n')) {
            if (line.size() <= LongestLine)
                state = highlightLine(line, state);
            std::putchar('\n');
            // Whoever started us takes silence for a stall.
            if (++count % LinesInAFlush == 0)
                std::fflush(stdout);
        }
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        if (const dd::SyntaxStyle style = styleOf(format.textStyle()); style != dd::SyntaxStyle::Plain)
            std::printf("%d %d %d ", offset, length, static_cast<int>(style));
    }
};

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return 1;
    const KSyntaxHighlighting::Repository grammars;
    for (const auto &value : QJsonDocument::fromJson(input.readAll()).array()) {
        const QJsonObject request = value.toObject();
        const QString name = request["name"].toString();
        KSyntaxHighlighting::Definition grammar = grammars.definitionForFileName(name);
        if (!grammar.isValid() && !name.contains(u'.'))
            grammar = grammars.definitionForFileName("file." + name);
        for (const KSyntaxHighlighting::Definition &other : grammars.definitions()) {
            if (!grammar.isValid() && other.name().compare(name, Qt::CaseInsensitive) == 0)
                grammar = other;
        }
        if (grammar.isValid()) {
            SpanWriter writer;
            writer.setDefinition(grammar);
            writer.write(request["text"].toString());
        }
        std::puts("=");
        std::fflush(stdout);
    }
}
