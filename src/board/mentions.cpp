#include "board/mentions.h"

namespace dd {

void forEachMention(std::string_view text, const std::function<void(const Mention &)> &use)
{
    constexpr std::size_t RefLength = 7;
    const auto isLower = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); };
    const auto isWordPart = [&](char c) { return isLower(c) || (c >= 'A' && c <= 'Z'); };
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        for (end = at; end < text.size() && isWordPart(text[end]);)
            ++end;
        const std::string_view word = text.substr(at, end - at);
        if (word.size() != RefLength ||
            word.find_first_not_of("0123456789ABCDEFGHJKMNPQRSTVWXYZ") != std::string_view::npos)
            continue;
        std::size_t start = at > 0 && text[at - 1] == '#' ? at - 1 : at;
        while (start < at && start > 0 && at - start <= 24 &&
               (isLower(text[start - 1]) ||
                std::string_view("._-").find(text[start - 1]) != std::string_view::npos))
            --start;
        use(at - start > 1
                ? Mention{text.substr(start, at - start - 1), word, text.substr(start, end - start)}
                : Mention{{}, word, word});
    }
}

void forEachMentionIn(const Board &board, const Node &issue, const std::function<void(const Mention &)> &use)
{
    forEachMention(issue.description, use);
    for (const Index comment : issue.comments)
        forEachMention(board.comments[comment].written->text, use);
}

} // namespace dd
