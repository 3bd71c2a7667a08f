#include "log/media.h"

#include "base/digest.h"

#include <sodium.h>

namespace dd {

std::optional<std::string> mediaNameOf(std::string_view bytes)
{
    const char *extension = nullptr;
    if (bytes.starts_with("\x89PNG\r\n\x1a\n"))
        extension = ".png";
    else if (bytes.starts_with("\xff\xd8\xff"))
        extension = ".jpg";
    else if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a"))
        extension = ".gif";
    else if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8).starts_with("WEBP"))
        extension = ".webp";
    else
        return std::nullopt;
    Digest hash;
    crypto_hash_sha256(hash.data(), unsignedBytes(bytes), bytes.size());
    return toHex(hash) + extension;
}

std::string imagePathOf(const Event &attachment)
{
    return std::string(MediaFolder)
        .append(attachment.extra("hash").value_or(""))
        .append(".")
        .append(attachment.extra("ext").value_or(""));
}

} // namespace dd
