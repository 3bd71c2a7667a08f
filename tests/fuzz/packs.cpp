#include "base/text.h"
#include "fuzz/targets.h"
#include "git/packwriter.h"
#include "git/quickblobs.h"

#include <QDir>
#include <QTemporaryDir>

namespace dd::testing {

namespace {

/// Each three bytes of `changes` name a place, and a byte to put there.
QByteArray damaged(QByteArray bytes, const QByteArray &changes)
{
    for (qsizetype i = 0; i + 2 < changes.size() && !bytes.isEmpty(); i += 3)
        bytes[(quint8(changes[i]) << 8 | quint8(changes[i + 1])) % bytes.size()] = changes[i + 2];
    return changes.size() % 3 == 1 ? bytes.left(qsizetype{6} * quint8(changes.back())) : bytes;
}

} // namespace

/// The input's parts are changes to make to the index, changes to make to the pack, and then the blobs.
void fuzzPack(std::string_view bytes)
{
    const QTemporaryDir folder;
    QDir(folder.path()).mkpath("objects/pack");
    const QByteArrayList parts = toByteArray(bytes).split('\f');
    std::map<Oid, QByteArray> blobs;
    PackWriter writer(folder.path(), malformedObject);
    for (const QByteArray &blob : parts.mid(2)) {
        Oid id;
        std::copy_n(digestOf(viewOf(blob)).begin(), id.size(), id.begin());
        if (blobs.emplace(id, blob).second)
            insist(writer.add(id, GIT_OBJECT_BLOB, viewOf(blob)).has_value());
    }
    const QString pack = writer.finish(Durability::Cache).value_or(QString());
    insist(pack.isEmpty() == blobs.empty());
    if (blobs.empty())
        return;

    const auto readAll = [&] {
        const QuickBlobs reader(folder.filePath("objects"));
        std::string buffer;
        return std::ranges::count_if(blobs, [&](const auto &blob) {
            return reader.read(toHex(blob.first), static_cast<std::size_t>(blob.second.size()), buffer) ==
                   viewOf(blob.second);
        });
    };
    insist(readAll() == std::ssize(blobs));

    const QString indexFile = pack.chopped(4) + "idx";
    const QByteArray index = damaged(readSmallFile(indexFile), parts[0]);
    const QByteArray data = damaged(readSmallFile(pack), parts[1]);
    // On the heap, where the sanitizer sees a read past the end.
    const auto view = PackView::of(viewOf(index), viewOf(data));
    const auto entries = view ? view->entries() : std::nullopt;
    insist(!parts[0].isEmpty() || !parts[1].isEmpty() || (entries && entries->size() == blobs.size()));
    for (const PackView::Entry &entry : entries.value_or(std::vector<PackView::Entry>()))
        insist(!(entry.isDeltaById() && entry.isDeltaByOffset()) &&
               std::ssize(view->from(entry.id)) < data.size());
    insist(writePrivateFile(indexFile, index, Durability::Cache) &&
           writePrivateFile(pack, data, Durability::Cache));
    (void)readAll();
}

} // namespace dd::testing
