#pragma once

#include "trust/keys.h"

namespace dd {

/// A text that one key has signed for one project, and that only the keys which it chose can read.
/// docs/records.md gives its bytes.
class Envelope
{
public:
    /// The bytes of a new one. They show how many readers there are and the text's length to the next 4 KiB,
    /// and differ each time.
    static std::string make(const SigningKey &sender, std::string_view project, std::int64_t time,
                            std::span<const PublicKey> readers, std::string_view text);
    /// Nothing unless `bytes` are an envelope of that project, exactly as its sender signed it. They must
    /// outlive the result.
    static std::optional<Envelope> verified(std::string_view bytes, std::string_view project);

    const PublicKey &sender() const { return m_sender; }
    std::int64_t time() const { return m_time; }
    bool hasReaders() const { return !m_keys.empty(); }
    /// Nothing if it is not for this key.
    std::optional<std::string> open(const SigningKey &reader) const;

private:
    PublicKey m_sender{};
    std::int64_t m_time = 0;
    /// The text's key once for each reader, and the text under that key.
    std::string_view m_keys, m_box;
};

} // namespace dd
