#include "git/objects.h"

#include "base/text.h"
#include "git/libgit.h"
#include "platform/system.h"

#include <QDateTime>
#include <QFile>

#include <deque>
#include <git2/sys/repository.h>
#include <set>

namespace dd {

namespace {

bool isRegular(const git_tree_entry *entry)
{
    const auto mode = git_tree_entry_filemode(entry);
    return mode == GIT_FILEMODE_BLOB || mode == GIT_FILEMODE_BLOB_EXECUTABLE;
}

ObjectStore::Entry entryOf(const std::string &folder, const git_tree_entry *entry)
{
    return {folder + git_tree_entry_name(entry), hexOf(git_tree_entry_id(entry)), isRegular(entry)};
}

Result<Handle<git_tree>> rootTree(git_repository *repository, const std::string &commitId)
{
    if (commitId.empty())
        return Handle<git_tree>(nullptr, git_tree_free);
    const git_oid id = oidOf(commitId);
    DD_TRY(const auto commit, own(git_commit_free, git_commit_lookup, repository, &id));
    return own(git_tree_free, git_commit_tree, commit.get());
}

/// Null if `parent` is null or has no folder of that name.
Result<Handle<git_tree>> subtree(git_repository *repository, const git_tree *parent, const std::string &name)
{
    const git_tree_entry *entry = parent ? git_tree_entry_byname(parent, name.c_str()) : nullptr;
    if (!entry || git_tree_entry_type(entry) != GIT_OBJECT_TREE)
        return Handle<git_tree>(nullptr, git_tree_free);
    return own(git_tree_free, git_tree_lookup, repository, git_tree_entry_id(entry));
}

Result<git_oid> writeObject(git_odb *odb, std::string_view bytes, git_object_t type)
{
    git_oid id;
    DD_CHECK(checkGit(git_odb_write(&id, odb, bytes.data(), bytes.size(), type)));
    return id;
}

Result<std::string> writeCommit(git_odb *odb, const git_oid &tree, const std::string &parent,
                                const ObjectStore::Label &label)
{
    const std::string who = label.author + ' ' + std::to_string(label.seconds) + " +0000\n";
    const std::string text = "tree " + hexOf(&tree) + '\n' +
                             (parent.empty() ? "" : "parent " + parent + '\n') + "author " + who +
                             "committer " + who + '\n' + label.message + '\n';
    DD_TRY(const auto id, writeObject(odb, text, GIT_OBJECT_COMMIT));
    return hexOf(&id);
}

} // namespace

class ObjectStore::TreeEditor
{
public:
    explicit TreeEditor(const ObjectStore &store) : m_store(store) {}

    /// `base` with the edits applied, whose paths are relative to it from `offset` on.
    Result<git_oid> write(const git_tree *base, const std::vector<const FileEdit *> &edits,
                          std::size_t offset) const
    {
        git_repository *repository = m_store.m_repository.get();
        DD_TRY(const auto builder, own(git_treebuilder_free, git_treebuilder_new, repository, base));
        const auto put = [&](const std::string &name, const git_oid &id, git_filemode_t mode) {
            return checkGit(git_treebuilder_insert(nullptr, builder.get(), name.c_str(), &id, mode));
        };
        std::map<std::string, std::vector<const FileEdit *>> folders;
        for (const FileEdit *edit : edits) {
            const auto slash = edit->path.find('/', offset);
            const std::string name = edit->path.substr(offset, slash - offset);
            if (slash != std::string::npos) {
                folders[name].push_back(edit);
                continue;
            }
            if (edit->removes) {
                DD_CHECK(checkGit(git_treebuilder_remove(builder.get(), name.c_str())));
                continue;
            }
            DD_TRY(const auto blob, writeFile(git_treebuilder_get(builder.get(), name.c_str()), *edit));
            DD_CHECK(put(name, blob, GIT_FILEMODE_BLOB));
        }
        for (const auto &[name, inside] : folders) {
            DD_TRY(const auto old, subtree(repository, base, name));
            DD_TRY(const auto tree, write(old.get(), inside, offset + name.size() + 1));
            DD_CHECK(put(name, tree, GIT_FILEMODE_TREE));
        }
        git_oid id;
        DD_CHECK(checkGit(git_treebuilder_write(&id, builder.get())));
        return id;
    }

private:
    Result<git_oid> writeFile(const git_tree_entry *old, const FileEdit &edit) const
    {
        std::string content;
        if (edit.append && old && isRegular(old))
            DD_CHECK(m_store.readBlob(hexOf(git_tree_entry_id(old)), [&](auto bytes) { content = bytes; }));
        if (!content.empty() && !content.ends_with('\n'))
            content += '\n';
        return writeObject(m_store.m_odb.get(), content + edit.bytes, GIT_OBJECT_BLOB);
    }

    const ObjectStore &m_store;
};

Result<ObjectStore> ObjectStore::open(const QString &gitDir)
{
    ObjectStore store;
    store.m_objects = gitDir + "/objects";
    DD_TRY(store.m_odb, openObjectDatabase(gitDir));
    // Every line is hashed again with BLAKE2b, so checking SHA-1 as well would only cost time.
    git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);
    DD_TRY(store.m_repository, own(git_repository_free, git_repository_wrap_odb, store.m_odb.get()));
    DD_TRY(const auto config, own(git_config_free, git_config_new));
    DD_CHECK(checkGit(git_repository_set_config(store.m_repository.get(), config.get())));
    return store;
}

Result<> ObjectStore::requireRegularFile(const std::string &id) const
{
    const QString path = m_objects + u'/' + qs(id).insert(2, u'/');
    if (const platform::FileKind kind = platform::kindOf(path);
        kind != platform::FileKind::Missing && kind != platform::FileKind::File)
        return notPlainFile(path);
    return {};
}

Result<std::vector<ObjectStore::Entry>> ObjectStore::list(const std::string &commit) const
{
    DD_CHECK(requireRegularFile(commit));
    DD_TRY(const auto root, rootTree(m_repository.get(), commit));
    DD_TRY(const auto epiq, subtree(m_repository.get(), root.get(), ".epiq"));
    std::vector<Entry> entries;
    for (std::size_t i = 0; i < std::min<std::size_t>(git_tree_entrycount(root.get()), 50); ++i)
        entries.push_back({git_tree_entry_name(git_tree_entry_byindex(root.get(), i))});
    if (const auto *project = epiq ? git_tree_entry_byname(epiq.get(), "project.json") : nullptr)
        entries.push_back(entryOf(".epiq/", project));
    for (const std::string name : {"deaddrop", "events", "media"}) {
        DD_TRY(const auto folder, subtree(m_repository.get(), epiq.get(), name));
        for (std::size_t i = 0; folder && i < git_tree_entrycount(folder.get()); ++i)
            entries.push_back(entryOf(".epiq/" + name + '/', git_tree_entry_byindex(folder.get(), i)));
    }
    // Git forbids a slash in a name, but a pusher need not use Git, and one could spell a private path.
    std::erase_if(entries, [](const Entry &entry) { return entry.id.empty() && contains(entry.path, '/'); });
    return entries;
}

Result<std::vector<ObjectStore::Entry>> ObjectStore::listFolder(const std::string &commit,
                                                                const std::string &name) const
{
    DD_CHECK(requireRegularFile(commit));
    DD_TRY(const auto root, rootTree(m_repository.get(), commit));
    DD_TRY(const auto folder, subtree(m_repository.get(), root.get(), name));
    std::vector<Entry> entries;
    for (std::size_t i = 0; folder && i < git_tree_entrycount(folder.get()); ++i)
        entries.push_back(entryOf(name + '/', git_tree_entry_byindex(folder.get(), i)));
    return entries;
}

std::vector<ObjectStore::Entry> ObjectStore::authors(const std::string &tip) const
{
    constexpr std::size_t MostCommits = 2000;
    std::vector<Entry> entries;
    std::set<std::string> seen{tip};
    // Walked by hand, since libgit2's walk fails at the edge of a shallow clone.
    for (std::deque<std::string> queue{tip}; !queue.empty() && entries.size() < MostCommits;
         queue.pop_front()) {
        const git_oid id = oidOf(queue.front());
        const auto commit = own(git_commit_free, git_commit_lookup, m_repository.get(), &id);
        if (!commit)
            continue;
        const git_signature *author = git_commit_author(commit->get());
        entries.push_back({author->name, author->email});
        for (unsigned i = 0; i < git_commit_parentcount(commit->get()); ++i) {
            if (const auto [parent, isNew] = seen.insert(hexOf(git_commit_parent_id(commit->get(), i)));
                isNew)
                queue.push_back(*parent);
        }
    }
    return entries;
}

Result<std::size_t> ObjectStore::sizeOf(const std::string &id) const
{
    DD_CHECK(requireRegularFile(id));
    const git_oid oid = oidOf(id);
    std::size_t size = 0;
    git_object_t type = GIT_OBJECT_INVALID;
    DD_CHECK(checkGit(git_odb_read_header(&size, &type, m_odb.get(), &oid)));
    return size;
}

Result<> ObjectStore::readBlob(const std::string &id, const std::function<void(std::string_view)> &use) const
{
    const git_oid oid = oidOf(id);
    DD_TRY(const auto object, own(git_odb_object_free, git_odb_read, m_odb.get(), &oid));
    use({static_cast<const char *>(git_odb_object_data(object.get())), git_odb_object_size(object.get())});
    return {};
}

Result<std::string> ObjectStore::commit(const std::string &parent, const std::vector<FileEdit> &edits) const
{
    const auto label = [](const char *message) {
        return Label{"Deaddrop <deaddrop@localhost>", QDateTime::currentSecsSinceEpoch(), message};
    };
    std::string base = parent;
    if (base.empty()) {
        DD_TRY(base, commitAs(label("[epiq:init-state-branch]"), {}, {}));
    }
    return commitAs(label("[sync|deaddrop]"), base, edits);
}

Result<std::string> ObjectStore::commitAs(const Label &label, const std::string &parent,
                                          const std::vector<FileEdit> &edits) const
{
    DD_TRY(const auto root, rootTree(m_repository.get(), parent));
    std::vector<const FileEdit *> all;
    std::ranges::transform(edits, std::back_inserter(all), [](const FileEdit &edit) { return &edit; });
    DD_TRY(const auto tree, TreeEditor(*this).write(root.get(), all, 0));
    return writeCommit(m_odb.get(), tree, parent, label);
}

} // namespace dd
