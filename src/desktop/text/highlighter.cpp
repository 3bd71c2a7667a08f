#include "desktop/text/highlighter.h"

#include "base/files.h"
#include "base/process.h"

#include <QJsonArray>

namespace dd {

std::vector<Colouring> highlight(std::span<const SourceText> texts, const Job &job)
{
    using namespace std::chrono_literals;
    constexpr int MostStalls = 3;
    std::vector<Colouring> done;
    for (int stalls = 0; done.size() < texts.size() && stalls < MostStalls; ++stalls) {
        QJsonArray request;
        for (const SourceText &source : texts.subspan(done.size()))
            request << QJsonObject{{"name", source.name.section(u'/', -1)}, {"text", source.text}};
        const auto outcome = runOwnProgram({.program = "deaddrop-highlight",
                                            .input = compactJson(request),
                                            .deadline = 20s,
                                            .patience = 2s,
                                            .memory = 1 << 30},
                                           job);
        if (!outcome)
            break;
        Colouring current;
        for (const QByteArray &line : outcome->output.split('\n')) {
            if (line.startsWith('=')) {
                done.push_back(std::exchange(current, {}));
                continue;
            }
            std::vector<SyntaxSpan> &spans = current.emplace_back();
            const QByteArrayList numbers = line.split(' ');
            for (qsizetype i = 0; i + 3 < numbers.size(); i += 3)
                spans.push_back({numbers[i].toInt(), numbers[i + 1].toInt(),
                                 static_cast<SyntaxStyle>(numbers[i + 2].toInt() & 7)});
        }
        // The text that it stopped in keeps what it has, and the next run starts after it.
        done.push_back(std::move(current));
    }
    done.resize(texts.size());
    return done;
}

QColor colourOf(SyntaxStyle style, const QVariantMap &colours)
{
    constexpr std::array Tokens{"text",    "linked", "success", "textMuted",
                                "warning", "accent", "accent",  "danger"};
    return colours[Tokens[static_cast<std::size_t>(style)]].value<QColor>();
}

} // namespace dd
