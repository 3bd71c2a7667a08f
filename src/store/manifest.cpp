#include "store/manifest.h"

#include "base/sectionfile.h"
#include "base/text.h"
#include "store/store.h"

namespace dd {

namespace {

/// Names holds each file's path and object id, each ended by a zero byte, in the order of Rows.
enum ManifestSection : std::uint8_t { StampSection, TipSection, ProjectSection, NamesSection, RowsSection };

struct ManifestRow {
    std::uint64_t size = 0, usable = 0, lines = 0;
    Digest summary{};
};

QString manifestPath(const Store &store)
{
    return store.cacheFolder() + "/manifest";
}

/// Ties the rest to the store's present state.
std::string manifestStamp(const Store &store, int damage)
{
    return "2 " + std::to_string(store.journal().merges()) + ' ' + std::to_string(damage) + ' ' +
           store.settings().remote.url.toStdString();
}

Manifest manifestHead(const Store &store, const SectionFile &file)
{
    const auto tip = file.section(TipSection);
    const auto project = file.section(ProjectSection);
    if (!tip || !project || file.section(StampSection) != manifestStamp(store, store.journal().damage()))
        return {};
    return {true, std::string(*tip), std::string(*project), {}, store.journal().damage()};
}

} // namespace

Manifest Manifest::loadTip(const Store &store)
{
    return manifestHead(store, SectionFile(manifestPath(store)));
}

Manifest Manifest::load(const Store &store)
{
    const SectionFile file(manifestPath(store));
    Manifest manifest = manifestHead(store, file);
    const auto names = file.section(NamesSection);
    const auto rows = file.list<ManifestRow>(RowsSection);
    if (!manifest.valid || !names || !rows)
        return {};
    auto next = [rest = *names]() mutable {
        const std::string_view name = rest.substr(0, rest.find('\0'));
        rest.remove_prefix(std::min(name.size() + 1, rest.size()));
        return std::string(name);
    };
    for (const ManifestRow &row : *rows) {
        std::string path = next();
        manifest.files.emplace_hint(manifest.files.end(), std::move(path),
                                    File{next(), row.size, row.usable != 0, row.lines, row.summary});
    }
    return manifest;
}

void Manifest::save(const Store &store) const
{
    std::string names;
    std::vector<ManifestRow> rows;
    for (const auto &[path, file] : files) {
        names.append(path).append(1, '\0').append(file.id).append(1, '\0');
        rows.push_back({file.size, file.usable ? 1U : 0U, file.lines, file.summary});
    }
    const std::string stamp = manifestStamp(store, damage);
    (void)SectionFile::write(
        manifestPath(store),
        std::array<std::string_view, 5>{stamp, tip, projectId, names, rawBytes<ManifestRow>(rows)});
}

KnownBranch Manifest::known() const
{
    KnownBranch known{tip};
    for (const auto &[path, file] : files) {
        if (file.usable)
            known.ids.emplace_hint(known.ids.end(), path, file.id);
    }
    return known;
}

} // namespace dd
