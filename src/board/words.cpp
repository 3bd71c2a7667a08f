#include "board/words.h"

#include "base/text.h"

#include <array>

namespace dd {

namespace {

using UseWord = std::function<void(std::string_view)>;

bool usesNoSpaces(char32_t c)
{
    constexpr std::array Scripts{QChar::Script_Han,    QChar::Script_Hiragana, QChar::Script_Katakana,
                                 QChar::Script_Hangul, QChar::Script_Thai,     QChar::Script_Lao,
                                 QChar::Script_Khmer,  QChar::Script_Myanmar};
    constexpr char32_t LongVowelMark = 0x30fc;
    return contains(Scripts, QChar::script(c)) || c == LongVowelMark;
}

std::u32string foldedForSearch(std::string_view text)
{
    QString folded = qs(text).normalized(QString::NormalizationForm_KD).toCaseFolded().replace(u'ß', "ss");
    // Accents on Latin, Greek and Cyrillic letters, and the optional vowels of Hebrew and Arabic.
    folded.removeIf([](QChar c) {
        const char16_t unit = c.unicode();
        return c.isMark() && (unit < 0x370 || (unit >= 0x591 && unit <= 0x670) || unit >= 0xfe00);
    });
    return folded.normalized(QString::NormalizationForm_C).toStdU32String();
}

void splitBeyondAscii(std::string_view text, WordsFor purpose, const UseWord &use)
{
    const std::u32string all = foldedForSearch(text);
    const auto give = [&](std::size_t from, std::size_t count) {
        use(QString::fromUcs4(&all[from], static_cast<qsizetype>(count)).toStdString());
    };
    const auto isWordy = [](char32_t c) { return QChar::isLetterOrNumber(c) || QChar::isMark(c); };
    for (std::size_t start = 0, end = 0; start < all.size(); start = end) {
        end = start + 1;
        if (!isWordy(all[start])) {
            if (QChar::category(all[start]) == QChar::Symbol_Other)
                give(start, 1);
            continue;
        }
        const bool unspaced = usesNoSpaces(all[start]);
        while (end < all.size() && isWordy(all[end]) && usesNoSpaces(all[end]) == unspaced)
            ++end;
        if (!unspaced)
            give(start, end - start);
        for (std::size_t at = start; unspaced && at < end; ++at) {
            if (purpose == WordsFor::Index || end - start == 1)
                give(at, 1);
            if (at + 1 < end)
                give(at, 2);
        }
    }
}

} // namespace

void forEachWord(std::string_view text, WordsFor purpose, const UseWord &use)
{
    std::string word;
    bool ascii = true;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        const auto c = static_cast<unsigned char>(i < text.size() ? text[i] : ' ');
        const auto lower = static_cast<unsigned char>(c | 0x20);
        if (c >= 0x80 || (c >= '0' && c <= '9') || (lower >= 'a' && lower <= 'z')) {
            word += static_cast<char>(c >= 0x80 ? c : lower);
            ascii = ascii && c < 0x80;
        } else if (!word.empty()) {
            ascii ? use(word) : splitBeyondAscii(word, purpose, use);
            word.clear();
            ascii = true;
        }
    }
}

} // namespace dd
