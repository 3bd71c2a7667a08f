#include "store/segments.h"

#include "base/hashmap.h"

namespace dd {

namespace {

class SegmentWriter
{
public:
    explicit SegmentWriter(const Manifest &manifest) : m_files(manifest.files) {}

    void append(const std::string &log, std::string_view line)
    {
        auto [current, isNew] = m_segments.try_emplace(log, 1);
        int &number = current->second;
        while (isNew && m_files.contains(segmentPath(log, number + 1)))
            ++number;
        std::string path = segmentPath(log, number);
        while (!hasRoom(path))
            path = segmentPath(log, ++number);
        m_added[path].append(line).push_back('\n');
    }

    std::vector<FileEdit> take()
    {
        std::vector<FileEdit> edits;
        edits.reserve(m_added.size());
        for (auto &[path, bytes] : m_added)
            edits.push_back({path, std::move(bytes), true});
        return edits;
    }

private:
    bool hasRoom(const std::string &path) const
    {
        const auto file = m_files.find(path);
        const auto added = m_added.find(path);
        const std::size_t pending = added == m_added.end() ? 0 : added->second.size();
        return file == m_files.end() ? pending < SegmentSize
                                     : file->second.usable && file->second.size + pending < SegmentSize;
    }

    const std::map<std::string, Manifest::File> &m_files;
    std::map<std::string, int> m_segments;
    std::map<std::string, std::string> m_added;
};

} // namespace

std::vector<FileEdit> planEdits(std::span<const Chunk> chunks, const Manifest &manifest,
                                const ProjectFile &project)
{
    SegmentWriter writer(manifest);
    std::vector<FileEdit> wholeFiles;
    for (const Chunk &chunk : chunks) {
        for (const Entry &entry : chunk.entries) {
            if (chunk.path.starts_with(MediaFolder))
                wholeFiles.push_back({chunk.path, std::string(entry.text)});
            else
                writer.append(chunk.path, entry.text);
        }
    }
    const auto ensure = [&](std::string_view folder, const char *name, std::string content) {
        std::string path = std::string(folder) + name;
        if (valueOr(manifest.files, path).size != content.size())
            wholeFiles.push_back({std::move(path), std::move(content)});
    };
    ensure(EventsFolder, ".gitattributes", "*.jsonl merge=union\n");
    ensure(EventsFolder, ".gitignore", "*~pending*.jsonl\n");
    ensure(RecordsFolder, ".gitattributes", "*.jsonl merge=union\n");
    if (manifest.projectId != project.id)
        wholeFiles.push_back({std::string(ProjectFilePath), project.bytes()});

    std::vector<FileEdit> edits = writer.take();
    std::ranges::move(wholeFiles, std::back_inserter(edits));
    return edits;
}

} // namespace dd
