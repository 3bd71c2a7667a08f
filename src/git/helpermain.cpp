#include "base/files.h"
#include "base/parallel.h"
#include "git/helperprotocol.h"
#include "git/objects.h"
#include "git/packing.h"
#include "git/quickblobs.h"
#include "git/refs.h"
#include "platform/system.h"

#include <QFile>

#include <cstdio>
#include <mutex>

namespace dd {

namespace {

constexpr std::uint64_t MiB = 1 << 20;
constexpr std::uint64_t HelperMemory = 3072 * MiB;
constexpr std::uint64_t LargestLog = 512 * MiB;
constexpr std::uint64_t LargestOtherFile = 16 * MiB;
constexpr std::uint64_t LargestQuickRead = 64 * MiB;
constexpr std::uint64_t MostBytesInOneRead = 2048 * MiB;
constexpr std::size_t MostFilesInOneRead = 50'000;
constexpr std::ptrdiff_t MostLinesInOneRead = 5'000'000;

HelperRequest readRequest()
{
    QFile input;
    (void)input.open(stdin, QIODevice::ReadOnly);
    QDataStream stream(input.readAll());
    HelperRequest request;
    stream >> request.gitDir >> request.ref >> request.publish >> request.listAuthors >> request.packsIn >>
        request.folder >> request.known.tip;
    for (auto count = take<quint32>(stream); count > 0; --count) {
        const auto path = take<std::string>(stream);
        stream >> request.known.ids[path];
    }
    request.edits.resize(take<quint32>(stream));
    for (FileEdit &edit : request.edits)
        stream >> edit.path >> edit.bytes >> edit.append >> edit.removes;
    return request;
}

std::ptrdiff_t countLines(std::string_view bytes)
{
    std::ptrdiff_t count = 0;
    for (std::size_t at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n', at + 1))
        ++count;
    return count;
}

class HelperSession
{
public:
    explicit HelperSession(HelperRequest request) : m_request(std::move(request))
    {
        (void)m_output.open(stdout, QIODevice::WriteOnly | QIODevice::Unbuffered);
    }

    int run()
    {
        const Result<> outcome = serve();
        QByteArray bytes;
        QDataStream index(&bytes, QIODevice::WriteOnly);
        if (outcome) {
            index << quint8(0) << m_tip << static_cast<quint32>(m_files.size());
            for (const Spooled &file : m_files)
                index << file.entry.path << file.entry.id << quint8(file.state) << file.offset
                      << (file.state == BranchFile::Read ? file.size : 0);
        } else {
            const Error &error = outcome.error();
            index << static_cast<quint8>(error.kind()) << QString(nameOf(error.code)) << error.message
                  << error.hint;
        }
        index << m_written;
        emitBytes(viewOf(bytes));
        if (m_writeFailed || std::fflush(stdout) != 0) {
            std::fputs(qPrintable(faultOf(m_output)), stderr);
            return 1;
        }
        return 0;
    }

private:
    struct Spooled {
        ObjectStore::Entry entry;
        BranchFile::State state = BranchFile::Known;
        qint64 offset = 0;
        quint64 size = 0;
    };

    void emitBytes(std::string_view bytes)
    {
        const auto size = static_cast<qint64>(bytes.size());
        m_writeFailed = m_output.write(bytes.data(), size) != size || m_writeFailed;
        m_written += size;
    }

    Result<> serve()
    {
        const HelperRequest &request = m_request;
        const bool reading = request.edits.empty();
        DD_CHECK(requirePlainLayout(request.gitDir, request.ref));
        if (!request.packsIn.isEmpty())
            return packObjects(request.gitDir, request.packsIn);
        DD_TRY(m_tip, readRef(request.gitDir, request.ref));
        if (reading && (m_tip.empty() || m_tip == request.known.tip))
            return {};
        if (request.publish && m_tip != request.known.tip)
            return refHasMoved();
        if (request.publish && isCheckedOut(request.gitDir, request.ref)) {
            return fail(
                ErrorCode::BranchCheckedOut,
                Msg::tr("A worktree of %1 has the state branch checked out, as Epiq does, so Deaddrop "
                        "will not move it.")
                    .arg(request.gitDir),
                Msg::tr("Your changes are saved on this machine. Add a remote named origin, and both "
                        "tools can meet there."));
        }
        DD_TRY(const auto objects, ObjectStore::open(request.gitDir));
        if (request.listAuthors) {
            for (auto &author : objects.authors(m_tip))
                m_files.push_back({std::move(author)});
            return {};
        }
        if (!reading) {
            DD_TRY(m_tip, objects.commit(request.known.tip, request.edits));
        }
        if (request.publish)
            DD_CHECK(moveRef(request.gitDir, request.ref, request.known.tip, m_tip));
        DD_TRY(const auto wanted, chooseFiles(objects));
        spool(objects, wanted);
        return {};
    }

    /// Small files come first within the budget, so that bulk cannot crowd out people's records.
    Result<std::vector<Spooled *>> chooseFiles(const ObjectStore &objects)
    {
        DD_TRY(auto entries,
               m_request.folder.empty() ? objects.list(m_tip) : objects.listFolder(m_tip, m_request.folder));
        m_files.reserve(entries.size());
        std::vector<Spooled *> wanted;
        for (auto &entry : entries) {
            Spooled &file = m_files.emplace_back(Spooled{std::move(entry)});
            const auto known = m_request.known.ids.find(file.entry.path);
            if (file.entry.isRegularFile && known != m_request.known.ids.end() &&
                known->second == file.entry.id)
                continue;
            file.state = BranchFile::Unusable;
            if (!file.entry.isRegularFile)
                continue;
            DD_TRY(file.size, objects.sizeOf(file.entry.id));
            if (file.size <= (file.entry.path.ends_with(".jsonl") ? LargestLog : LargestOtherFile))
                wanted.push_back(&file);
        }
        std::ranges::stable_sort(wanted, {}, &Spooled::size);
        // A flood of files is cheapest to make from empty ones, so the smallest give way here.
        wanted.erase(wanted.begin(),
                     wanted.end() - static_cast<std::ptrdiff_t>(std::min(wanted.size(), MostFilesInOneRead)));
        std::uint64_t total = 0;
        std::erase_if(wanted,
                      [&](const Spooled *file) { return (total += file->size) > MostBytesInOneRead; });

        return wanted;
    }

    void spool(const ObjectStore &objects, const std::vector<Spooled *> &wanted)
    {
        std::mutex output;
        std::ptrdiff_t linesLeft = MostLinesInOneRead;
        const QuickBlobs quick(m_request.gitDir + "/objects");
        inParallel(wanted.size(), 1, [&](std::size_t i, std::size_t) {
            const auto use = [&](std::string_view bytes) {
                const auto lines = wanted[i]->entry.path.ends_with(".jsonl") ? countLines(bytes) : 0;
                const std::scoped_lock lock(output);
                if (lines > linesLeft)
                    return;
                linesLeft -= lines;
                wanted[i]->state = BranchFile::Read;
                wanted[i]->offset = m_written;
                wanted[i]->size = bytes.size();
                emitBytes(bytes);
            };
            thread_local std::string buffer;
            const Spooled &file = *wanted[i];
            if (const auto bytes = file.size <= LargestQuickRead
                                       ? quick.read(file.entry.id, file.size, buffer)
                                       : std::nullopt)
                use(*bytes);
            else // A blob that cannot be read stays unusable, and is reported as such.
                (void)objects.readBlob(wanted[i]->entry.id, use);
        });
    }

    HelperRequest m_request;
    QFile m_output;
    qint64 m_written = 0;
    bool m_writeFailed = false;
    std::string m_tip;
    std::vector<Spooled> m_files;
};

} // namespace

int runHelper()
{
    platform::limitMemory(HelperMemory);
    return HelperSession(readRequest()).run();
}

} // namespace dd
