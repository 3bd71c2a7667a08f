#include "support/prose.h"

#include <QStringList>

#include <array>

namespace dd::testing {

namespace {

struct Vocabulary {
    std::vector<std::string> words;
    /// The sum of the weights up to each word.
    std::vector<double> sums;

    Vocabulary()
    {
        constexpr std::size_t Size = 40'000;
        const QStringList common =
            QStringLiteral(
                "the to a and of in is it for that on with when not this be test from now after file "
                "error should order add page user fix cart price refund login search index cache "
                "queue worker retry limit token header upload export schema deploy alert slow empty "
                "Größe 検索")
                .split(u' ');
        for (const QString &word : common)
            words.push_back(word.toStdString());
        std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): every run needs the same words
        const auto oneOf = [&](std::string_view letters) { return letters[random() % letters.size()]; };
        while (words.size() < Size) {
            std::string stem;
            for (auto syllables = 2 + random() % 2; syllables > 0; --syllables)
                stem += {oneOf("bcdfghlmnprstvw"), oneOf("aeiou")};
            stem += oneOf("dklmnprst");
            constexpr std::array Endings{"", "s", "ed", "ing"};
            for (std::size_t form = 0, forms = 1 + random() % Endings.size(); form < forms; ++form)
                words.push_back(stem + Endings.at(form));
        }
        for (double sum = 0; sums.size() < words.size();)
            sums.push_back(sum += 1.0 / static_cast<double>(sums.size() + 1));
    }
};

} // namespace

std::string Prose::words(std::size_t least, std::size_t most)
{
    static const Vocabulary vocabulary;
    std::string text;
    for (std::size_t count = least + below(most - least + 1); count > 0; --count) {
        const double at = static_cast<double>(m_random()) / std::mt19937::max() * vocabulary.sums.back();
        text += vocabulary.words.at(static_cast<std::size_t>(std::ranges::lower_bound(vocabulary.sums, at) -
                                                             vocabulary.sums.begin()));
        text += count > 1 ? " " : "";
    }
    return text;
}

} // namespace dd::testing
