#include "git/mirror/commitindex.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/text.h"

#include <cctype>
#include <charconv>

namespace dd {

namespace {

std::string indexHeader(std::string_view lines)
{
    return "deaddrop commits 1 " + std::to_string(checksumOf(lines));
}

std::string_view takeField(std::string_view &rest, char separator)
{
    const std::string_view field = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return field;
}

void addRef(std::string &refs, std::string_view word)
{
    constexpr std::size_t RefLength = 7;
    constexpr std::size_t MostRefs = 50;
    if (word.size() != RefLength || refs.size() >= MostRefs * RefLength)
        return;
    const std::string ref = upperCased(word);
    if (ref.size() != RefLength ||
        ref.find_first_not_of("0123456789ABCDEFGHJKMNPQRSTVWXYZ") != std::string::npos)
        return;
    for (std::size_t at = 0; at < refs.size(); at += RefLength) {
        if (refs.compare(at, RefLength, ref) == 0)
            return;
    }
    refs += ref;
}

} // namespace

void IndexedCommit::appendTo(std::string &file) const
{
    const char flags = static_cast<char>('0' + (merged ? 1 : 0) + (isMerge ? 2 : 0) + (isBoundary ? 4 : 0));
    file.append(1, flags).append(std::to_string(authored)).append("\t").append(std::to_string(committed));
    for (const std::string_view field : {sha, branch, author, email, refs, subject})
        file.append("\t").append(field);
    file += '\n';
}

std::optional<CommitIndex> CommitIndex::load(const QString &path)
{
    CommitIndex index;
    index.m_bytes = readSmallFile(path, 1 << 30);
    std::string_view rest = viewOf(index.m_bytes);
    if (const std::string_view header = takeField(rest, '\n'); header != indexHeader(rest))
        return std::nullopt;
    while (!rest.empty()) {
        std::string_view line = takeField(rest, '\n');
        const int flags = line.empty() ? 0 : line.front() - '0';
        IndexedCommit commit{
            .merged = (flags & 1) != 0, .isMerge = (flags & 2) != 0, .isBoundary = (flags & 4) != 0};
        line.remove_prefix(line.empty() ? 0 : 1);
        for (std::int64_t *time : {&commit.authored, &commit.committed}) {
            const std::string_view digits = takeField(line, '\t');
            std::from_chars(digits.data(), digits.data() + digits.size(), *time);
        }
        for (std::string_view *field :
             {&commit.sha, &commit.branch, &commit.author, &commit.email, &commit.refs, &commit.subject})
            *field = takeField(line, '\t');
        index.m_commits.push_back(commit);
    }
    return index;
}

Result<> CommitIndex::save(const QString &path, const std::string &lines)
{
    return writePrivateFile(path, toByteArray(indexHeader(lines) + '\n' + lines), Durability::Cache);
}

std::string refsNamedIn(std::string_view subject, std::string_view message)
{
    constexpr std::string_view Trailer = "epiq-ref:";
    std::string refs;
    if (subject.size() > 7 && subject[7] == ' ')
        addRef(refs, subject.substr(0, 7));
    while (!message.empty()) {
        std::string_view line = takeField(message, '\n');
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (line.size() <= Trailer.size() || line[Trailer.size() - 1] != ':' ||
            !sameIgnoringCase(line.substr(0, Trailer.size()), Trailer))
            continue;
        for (line.remove_prefix(Trailer.size()); !line.empty();) {
            const std::string_view word = line.substr(0, line.find_first_of(" \t\r,"));
            addRef(refs, word);
            line.remove_prefix(std::min(word.size() + 1, line.size()));
        }
    }
    return refs;
}

std::string refsOf(const IndexedCommit &commit)
{
    const std::string_view subject = commit.subject;
    const auto isInWord = [](unsigned char c) {
        return c > 127 || std::isalnum(c) != 0 || c == '-' || c == '_';
    };
    const std::size_t colon = subject.find(": ");
    std::string refs(commit.refs);
    for (std::size_t start = 0; start < subject.size(); ++start) {
        const bool opens = subject[start] == '[' || subject[start] == '(';
        if (!opens && start != 0 && (colon == std::string_view::npos || start != colon + 2))
            continue;
        std::string_view rest = subject.substr(start + (opens ? 1 : 0));
        rest.remove_prefix(rest.starts_with('#') ? 1 : 0);
        addRef(refs, {rest.begin(), std::ranges::find_if_not(rest, isInWord)});
    }
    return refs;
}

} // namespace dd
