#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dd {

/// The one name that Epiq gives these bytes as an attachment: their SHA-256, and the extension that their
/// first bytes call for. Nothing unless they are a PNG, JPEG, GIF or WebP image.
std::optional<std::string> mediaNameOf(std::string_view bytes);

} // namespace dd
