#include "service/session/signaturecache.h"

#include "base/sectionfile.h"

namespace dd {

namespace {

/// A log that needs no more checks than this is read without the file.
constexpr std::size_t FewChecks = 8;
constexpr std::size_t MostUnsavedChecks = 64;

} // namespace

bool SignatureCache::isValid(const Record &record)
{
    std::unique_lock lock(m_mutex);
    if (!m_saved && ++m_checks > FewChecks) {
        const SectionFile file(m_path);
        m_saved = {file.list<Digest>(0).value_or(std::vector<Digest>()),
                   file.list<Digest>(1).value_or(std::vector<Digest>())};
    }
    for (const bool valid : {false, true}) {
        if (m_saved && std::ranges::binary_search((*m_saved)[valid ? 1 : 0], record.digest()))
            return valid;
    }
    lock.unlock();
    const bool valid = record.hasValidSignature();
    lock.lock();
    if (m_saved)
        m_learned[valid ? 1 : 0].push_back(record.digest());
    return valid;
}

void SignatureCache::save()
{
    if (!m_saved)
        return;
    // The file is written whole, so a large one waits for more.
    const std::size_t known = (*m_saved)[0].size() + (*m_saved)[1].size();
    if (m_learned[0].size() + m_learned[1].size() < std::clamp(known / 128, FewChecks, MostUnsavedChecks))
        return;
    std::array<std::string_view, 2> sections;
    for (std::size_t verdict = 0; verdict < sections.size(); ++verdict) {
        std::vector<Digest> &all = (*m_saved)[verdict];
        std::ranges::copy(std::exchange(m_learned[verdict], {}), std::back_inserter(all));
        std::ranges::sort(all);
        sections[verdict] = rawBytes<Digest>(all);
    }
    (void)SectionFile::write(m_path, sections);
}

} // namespace dd
