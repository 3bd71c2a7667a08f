#include "git/mirror/rawobjects.h"

#include "base/text.h"
#include "git/mirror/limits.h"

#include <charconv>
#include <cstring>

namespace dd {

namespace {

git_oid libgitOid(const Oid &id)
{
    git_oid raw{};
    std::memcpy(raw.id, id.data(), id.size());
    return raw;
}

/// Takes "Name <address> seconds zone" apart, and returns the seconds.
std::int64_t readSignature(std::string_view line, std::string_view &name, std::string_view &email)
{
    constexpr std::int64_t Year9999 = 253'402'300'799;
    const auto open = line.find('<');
    const auto close = line.rfind('>');
    if (close == std::string_view::npos || open > close)
        return 0;
    name = trimmed(line.substr(0, open));
    email = line.substr(open + 1, close - open - 1);
    const std::string_view time = trimmed(line.substr(close + 1));
    std::int64_t seconds = 0;
    std::from_chars(time.data(), time.data() + time.size(), seconds);
    return std::clamp<std::int64_t>(seconds, 0, Year9999);
}

} // namespace

Oid parseOid(std::string_view hex)
{
    Oid id{};
    return fromHex(hex, id) ? id : Oid{};
}

Result<std::vector<TreeEntry>> parseTree(std::string_view bytes)
{
    std::vector<TreeEntry> entries;
    while (!bytes.empty()) {
        TreeEntry entry;
        const auto space = bytes.find(' ');
        const auto end = bytes.find('\0');
        if (end == std::string_view::npos || space > end || bytes.size() - end <= entry.id.size() ||
            std::from_chars(bytes.data(), bytes.data() + space, entry.mode, 8).ptr != bytes.data() + space)
            return malformedObject();
        entry.name = bytes.substr(space + 1, end - space - 1);
        std::memcpy(entry.id.data(), bytes.data() + end + 1, entry.id.size());
        entries.push_back(entry);
        bytes.remove_prefix(end + 1 + entry.id.size());
    }
    return entries;
}

Result<RawObjects> RawObjects::open(const QString &gitDir, Check check)
{
    RawObjects objects;
    DD_TRY(objects.m_odb, openObjectDatabase(gitDir));
    git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, check == Check::Hashes ? 1 : 0);
    git_libgit2_opts(GIT_OPT_ENABLE_CACHING, 0);
    return objects;
}

bool RawObjects::has(const Oid &id) const
{
    const git_oid raw = libgitOid(id);
    return git_odb_exists_ext(m_odb.get(), &raw, GIT_ODB_LOOKUP_NO_REFRESH) == 1;
}

Result<std::size_t> RawObjects::sizeOf(const Oid &id) const
{
    const git_oid raw = libgitOid(id);
    std::size_t size = 0;
    git_object_t type = GIT_OBJECT_INVALID;
    DD_CHECK(checkGit(git_odb_read_header(&size, &type, m_odb.get(), &raw)));
    return size;
}

Result<RawObject> RawObjects::read(const Oid &id, git_object_t type) const
{
    DD_TRY(const auto size, sizeOf(id));
    if (size > LargestObject)
        return objectTooLarge();
    const git_oid raw = libgitOid(id);
    DD_TRY(auto object, own(git_odb_object_free, git_odb_read, m_odb.get(), &raw));
    if (git_odb_object_type(object.get()) != type)
        return malformedObject();
    const std::string_view bytes(static_cast<const char *>(git_odb_object_data(object.get())),
                                 git_odb_object_size(object.get()));
    return RawObject{std::move(object), bytes};
}

Result<RawCommit> RawObjects::commit(const Oid &id) const
{
    RawCommit commit;
    DD_TRY(commit.object, read(id, GIT_OBJECT_COMMIT));
    std::string_view rest = commit.object.bytes;
    // As Git reads it: the tree comes first, and only the lines right after it name parents.
    for (bool first = true, inParents = true; !rest.empty(); first = false) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.empty())
            break;
        std::string_view ignored;
        inParents = inParents && (first || line.starts_with("parent "));
        if (first && line.starts_with("tree "))
            commit.tree = parseOid(line.substr(5));
        else if (!first && inParents)
            commit.parents.push_back(parseOid(line.substr(7)));
        else if (line.starts_with("author "))
            commit.authored = readSignature(line.substr(7), commit.author, commit.email);
        else if (line.starts_with("committer "))
            commit.committed = readSignature(line.substr(10), ignored, ignored);
    }
    commit.message = rest;
    if (commit.tree == Oid{})
        return malformedObject();
    return commit;
}

} // namespace dd
