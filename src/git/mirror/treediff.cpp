#include "git/mirror/treediff.h"

#include <git2/sys/hashsig.h>
#include <map>
#include <set>

namespace dd {

namespace {

/// libgit2's own comparison opens subtrees that are the same on both sides, which in a large repository is
/// nearly all of the work.
class TreeComparer
{
public:
    explicit TreeComparer(const RawObjects &objects) : m_objects(objects) {}

    Result<CommitDeltas> run(const Oid &before, const Oid &after)
    {
        DD_CHECK(compare(before, after, {}));
        return std::move(m_deltas);
    }

private:
    Result<> compare(const Oid &before, const Oid &after, const std::string &folder)
    {
        // Trees can name each other so that a few bytes stand for billions of paths.
        constexpr int MostTrees = 50'000;
        constexpr std::size_t LongestPath = 2048;
        if (++m_trees > MostTrees || folder.size() > LongestPath) {
            m_deltas.truncated = true;
            return {};
        }
        std::array<RawObject, 2> trees;
        std::map<std::pair<std::string_view, bool>, std::array<TreeEntry, 2>> names;
        for (std::size_t side = 0; side < 2; ++side) {
            if (const Oid &id = side == 0 ? before : after; id != Oid{}) {
                DD_TRY(trees[side], m_objects.read(id, GIT_OBJECT_TREE));
            }
            DD_TRY(const auto entries, parseTree(trees[side].bytes));
            for (const TreeEntry &entry : entries)
                names[{entry.name, entry.isTree()}][side] = entry;
        }
        for (const auto &[key, sides] : names) {
            const auto &[old, now] = sides;
            if (old.id == now.id && old.mode == now.mode)
                continue;
            if (m_deltas.files.size() >= MostChangedFiles || m_trees > MostTrees) {
                m_deltas.truncated = true;
                break;
            }
            const std::string path = folder + std::string(key.first.substr(0, LongestPath));
            if (key.second)
                DD_CHECK(compare(old.id, now.id, path + '/'));
            else
                m_deltas.files.push_back({{path, old.mode, old.id}, {path, now.mode, now.id}});
        }
        return {};
    }

    const RawObjects &m_objects;
    CommitDeltas m_deltas;
    int m_trees = 0;
};

class RenameFinder
{
public:
    explicit RenameFinder(const RawObjects &objects) : m_objects(objects) {}

    void run(std::vector<TreeDelta> &files)
    {
        constexpr std::size_t MostComparisons = 40'000;
        constexpr int LeastSimilarity = 50;
        for (TreeDelta &file : files) {
            if (file.before.mode == 0 || file.after.mode == 0)
                (file.before.mode == 0 ? m_added : m_deleted).push_back(&file);
        }
        pair([](const Oid &a, const Oid &b) { return a == b ? 100 : 0; }, 100);
        if (m_added.size() * m_deleted.size() <= MostComparisons)
            pair([this](const Oid &a, const Oid &b) { return similarity(a, b); }, LeastSimilarity);
        std::erase_if(files,
                      [](const TreeDelta &file) { return file.before.mode == 0 && file.after.mode == 0; });
    }

private:
    void pair(const std::function<int(const Oid &, const Oid &)> &score, int least)
    {
        std::erase_if(m_added, [&](TreeDelta *added) {
            TreeDelta *best = nullptr;
            int highest = least - 1;
            for (TreeDelta *deleted : m_deleted) {
                if (const int points = score(deleted->before.id, added->after.id); points > highest)
                    std::tie(best, highest) = std::pair(deleted, points);
            }
            if (best) {
                added->before = std::exchange(best->before, {});
                std::erase(m_deleted, best);
            }
            return best != nullptr;
        });
    }

    int similarity(const Oid &a, const Oid &b)
    {
        const git_hashsig *first = signatureOf(a);
        const git_hashsig *second = signatureOf(b);
        return first && second ? git_hashsig_compare(first, second) : 0;
    }

    const git_hashsig *signatureOf(const Oid &id)
    {
        constexpr std::size_t LargestCompared = 1 << 20;
        const auto [entry, isNew] = m_signatures.try_emplace(id, nullptr, git_hashsig_free);
        if (isNew && m_objects.sizeOf(id).value_or(LargestCompared) < LargestCompared) {
            const auto options = static_cast<git_hashsig_option_t>(GIT_HASHSIG_SMART_WHITESPACE |
                                                                   GIT_HASHSIG_ALLOW_SMALL_FILES);
            const RawObject blob = m_objects.read(id, GIT_OBJECT_BLOB).value_or(RawObject());
            git_hashsig *signature = nullptr;
            if (!blob.bytes.empty() &&
                git_hashsig_create(&signature, blob.bytes.data(), blob.bytes.size(), options) == 0)
                entry->second.reset(signature);
        }
        return entry->second.get();
    }

    const RawObjects &m_objects;
    std::vector<TreeDelta *> m_added, m_deleted;
    std::map<Oid, Handle<git_hashsig>> m_signatures;
};

} // namespace

Result<CommitDeltas> deltasOf(const RawObjects &objects, const RawCommit &commit)
{
    const auto against = [&](const Oid &parent) {
        return objects.commit(parent).and_then(
            [&](const RawCommit &base) { return TreeComparer(objects).run(base.tree, commit.tree); });
    };
    DD_TRY(auto deltas, commit.parents.empty() ? TreeComparer(objects).run({}, commit.tree)
                                               : against(commit.parents.front()));
    constexpr std::size_t MostParents = 16;
    for (std::size_t i = 1; i < std::min(commit.parents.size(), MostParents); ++i) {
        DD_TRY(const auto others, against(commit.parents[i]));
        std::set<std::string_view> paths;
        for (const TreeDelta &file : others.files)
            paths.insert(file.after.path);
        if (!others.truncated)
            std::erase_if(deltas.files,
                          [&](const TreeDelta &file) { return !paths.contains(file.after.path); });
    }
    RenameFinder(objects).run(deltas.files);
    return deltas;
}

} // namespace dd
