#include "git/packing.h"

#include "base/digest.h"
#include "base/files.h"
#include "git/libgit.h"
#include "git/packwriter.h"
#include "platform/system.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <git2/sys/repository.h>
#include <map>
#include <set>

namespace dd {

namespace {

/// A larger object is nothing that a sync wrote. So many bytes of smaller ones take a second or two to pack.
constexpr std::uint64_t LargestLoose = 16 << 20, LargestBatch = 24 << 20;
/// Larger packs are left as they are.
constexpr std::uint64_t LargestMerge = 128 << 20;
constexpr std::uint64_t SmallPack = 1 << 20;

struct SizedFile {
    QString path;
    std::uint64_t size = 0;
};

/// The regular files in a folder, unless that is a link.
std::vector<SizedFile> filesIn(const QString &folder)
{
    std::vector<SizedFile> files;
    for (const platform::Entry &entry : platform::entriesOf(folder)) {
        if (entry.kind == platform::FileKind::File)
            files.push_back({folder + u'/' + entry.name, entry.size});
    }
    return files;
}

struct LooseObject : SizedFile {
    Oid id{};
};

std::vector<LooseObject> looseObjectsIn(const QString &gitDir)
{
    std::vector<LooseObject> objects;
    for (unsigned byte = 0; byte < 256; ++byte) {
        const std::string start = toHex(std::array{static_cast<std::uint8_t>(byte)});
        for (const SizedFile &file : filesIn(gitDir + "/objects/" + QString::fromStdString(start))) {
            if (Oid id;
                file.size <= LargestLoose && fromHex(start + file.path.section(u'/', -1).toStdString(), id))
                objects.push_back({file, id});
        }
    }
    return objects;
}

std::vector<SizedFile> packsIn(const QString &gitDir)
{
    std::vector<SizedFile> packs = filesIn(gitDir + "/objects/pack");
    std::erase_if(packs, [](const SizedFile &file) { return !file.path.endsWith(".pack"); });
    std::ranges::sort(packs, {}, &SizedFile::size);
    return packs;
}

template <class Files>
std::uint64_t bytesIn(const Files &files)
{
    std::uint64_t bytes = 0;
    for (const SizedFile &file : files)
        bytes += file.size;
    return bytes;
}

/// A pack and its index, mapped.
class OpenPack
{
public:
    explicit OpenPack(const QString &pack) : m_name(pack.chopped(4)), m_index(m_name + "idx"), m_data(pack)
    {
        const auto view = PackView::of(platform::mapWhole(m_index), platform::mapWhole(m_data));
        entries = view ? view->entries() : std::nullopt;
    }

    /// The index goes first, since readers look for that.
    void remove() const
    {
        if (platform::removeFile(m_name + "idx"))
            platform::removeFile(m_name + "pack");
    }

    std::optional<std::vector<PackView::Entry>> entries;

private:
    QString m_name;
    QFile m_index, m_data;
};

/// libgit2 finds the deltas. It cannot reuse any, and inflating a log's every version again would take hours,
/// so it is given only the objects that are stored whole. The deltas of the packs that are merged are copied.
class Packer
{
public:
    explicit Packer(QString gitDir) : m_gitDir(std::move(gitDir)) {}

    Result<> run(const QString &scratchFolder)
    {
        DD_TRY(m_odb, openObjectDatabase(m_gitDir));
        DD_TRY(const auto repository, own(git_repository_free, git_repository_wrap_odb, m_odb.get()));
        DD_TRY(const auto config, own(git_config_free, git_config_new));
        DD_CHECK(checkGit(git_repository_set_config(repository.get(), config.get())));
        DD_TRY(const auto builder, own(git_packbuilder_free, git_packbuilder_new, repository.get()));
        m_builder = builder.get();
        git_packbuilder_set_threads(m_builder, 0);
        const std::uint64_t bytes = takeLoose();
        if (m_loose.empty())
            return {};
        DD_CHECK(takePacks(bytes));

        const QTemporaryDir scratch(scratchFolder + "/packing-XXXXXX");
        DD_CHECK(
            checkGit(git_packbuilder_write(m_builder, qUtf8Printable(scratch.path()), 0, nullptr, nullptr)));
        const OpenPack fresh(scratch.filePath(QDir(scratch.path()).entryList({"*.pack"}).value(0)));
        DD_TRY(const QString written, writeAll(fresh));
        for (const LooseObject &object : m_loose)
            platform::removeFile(object.path);
        for (const auto &[name, pack] : m_merged) {
            if (name != written)
                pack.remove();
        }
        return {};
    }

private:
    /// Null if it is too large, cannot be read, or is not what its id says.
    Handle<git_odb_object> read(const Oid &id) const
    {
        const git_oid raw = oidOf(toHex(id));
        std::size_t size = 0;
        git_object_t type = GIT_OBJECT_INVALID;
        git_odb_object *object = nullptr;
        if (git_odb_read_header(&size, &type, m_odb.get(), &raw) == 0 && size <= 4 * LargestLoose)
            git_odb_read(&object, m_odb.get(), &raw);
        return {object, git_odb_object_free};
    }

    bool insert(const Oid &id)
    {
        constexpr std::size_t Start = 96;
        const auto object = read(id);
        if (!object)
            return false;
        const std::size_t size = git_odb_object_size(object.get());
        const git_object_t type = git_odb_object_type(object.get());
        // Deltas are looked for among objects of one name. The versions of a log, or of the folder of logs,
        // start alike.
        const std::string_view bytes(static_cast<const char *>(git_odb_object_data(object.get())), size);
        const std::string_view start = type == GIT_OBJECT_BLOB ? bytes.substr(0, 2 * Start)
                                       : type == GIT_OBJECT_TREE
                                           ? bytes.substr(0, size > 4 * Start ? Start : 12)
                                           : "";
        m_whole.insert(id);
        return git_packbuilder_insert(m_builder, git_odb_object_id(object.get()),
                                      std::to_string(checksumOf(start)).c_str()) == 0;
    }

    std::uint64_t takeLoose()
    {
        std::uint64_t bytes = 0;
        for (LooseObject &object : looseObjectsIn(m_gitDir)) {
            if (bytes < 2 * LargestBatch && insert(object.id))
                bytes += m_loose.emplace_back(std::move(object)).size;
        }
        return bytes;
    }

    /// Each is taken if it is not much larger than all before it, so an object is copied only a few times.
    Result<> takePacks(std::uint64_t looseBytes)
    {
        // That lists packs by name, and Git would have to write it again.
        if (QFile::exists(m_gitDir + "/objects/pack/multi-pack-index"))
            return {};
        std::uint64_t bytes = looseBytes / 8;
        for (const SizedFile &file : packsIn(m_gitDir)) {
            const QString &name = file.path;
            // Git has put more files beside a pack that it has plans for, such as one that is to be kept.
            if (QFileInfo(name).dir().entryList({QFileInfo(name).baseName() + ".*"}).size() != 2)
                continue;
            if (file.size > 4 * bytes + SmallPack || bytes + file.size > LargestMerge)
                break;
            const auto &entries = m_merged.try_emplace(name, name).first->second.entries;
            const auto canBeMoved = [this](const PackView::Entry &entry) {
                return entry.isDeltaById() || (!entry.isDeltaByOffset() && read(entry.id));
            };
            if (!entries || !std::ranges::all_of(*entries, canBeMoved)) {
                m_merged.erase(name);
                continue;
            }
            for (const PackView::Entry &entry : *entries) {
                if (!entry.isDeltaById() && !insert(entry.id))
                    return malformedObject();
            }
            bytes += file.size;
        }
        return {};
    }

    /// Returns the new pack's path.
    Result<QString> writeAll(const OpenPack &fresh)
    {
        PackWriter writer(m_gitDir, malformedObject);
        std::set<Oid> written;
        const auto copy = [&](const OpenPack &pack) -> Result<> {
            for (const PackView::Entry &entry : pack.entries.value_or(std::vector<PackView::Entry>())) {
                if (written.insert(entry.id).second)
                    DD_CHECK(writer.addAsStored(entry.id, entry.bytes));
            }
            return {};
        };
        // Its entries rest on each other alone, and those of each merged pack on earlier ones or on their own
        // pack.
        DD_CHECK(copy(fresh));
        if (written != m_whole)
            return malformedObject();
        for (const auto &[name, pack] : m_merged)
            DD_CHECK(copy(pack));
        return writer.finish(Durability::Flushed);
    }

    QString m_gitDir;
    std::shared_ptr<git_odb> m_odb;
    git_packbuilder *m_builder = nullptr;
    std::set<Oid> m_whole;
    std::vector<LooseObject> m_loose;
    std::map<QString, OpenPack> m_merged;
};

} // namespace

bool isWorthPacking(const QString &gitDir)
{
    constexpr std::uint64_t LeastWorthPacking = std::uint64_t(64) << 10;
    return bytesIn(looseObjectsIn(gitDir)) >
           std::clamp(bytesIn(packsIn(gitDir)), LeastWorthPacking, LargestBatch);
}

Result<> packObjects(const QString &gitDir, const QString &scratchFolder)
{
    // Two at once would lose nothing, but would do the work twice.
    QDir().mkpath(gitDir + "/objects/pack");
    QLockFile turn(gitDir + "/objects/pack/tmp_packing");
    turn.setStaleLockTime(std::chrono::minutes(3));
    return turn.tryLock(0) && isWorthPacking(gitDir) ? Packer(gitDir).run(scratchFolder) : Result<>();
}

bool hasOutgrownItsPack(const QString &gitDir)
{
    const std::vector<SizedFile> packs = packsIn(gitDir);
    const std::uint64_t largest = packs.empty() ? 0 : packs.back().size;
    return bytesIn(looseObjectsIn(gitDir)) + bytesIn(packs) - largest > std::max(largest, SmallPack / 2);
}

} // namespace dd
