#pragma once

#include "trust/record.h"

#include <QString>

#include <mutex>

namespace dd {

/// Remembers which records' signatures were good and which bad, so that a flood of records is verified once
/// rather than by every command. An honest log needs one check for each key, so the file is touched only
/// where there are many, as with tickets.
class SignatureCache
{
public:
    explicit SignatureCache(const QString &cacheFolder) : m_path(cacheFolder + "/signatures") {}

    bool isValid(const Record &record);
    /// Writes the file, if enough has been learned to be worth it.
    void save();

private:
    std::mutex m_mutex;
    QString m_path;
    /// The hashes of the bad records and of the good ones: sorted from the file, and then as checked here.
    std::optional<std::array<std::vector<Digest>, 2>> m_saved;
    std::array<std::vector<Digest>, 2> m_learned;
    std::size_t m_checks = 0;
};

} // namespace dd
