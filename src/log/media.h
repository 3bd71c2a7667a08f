#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dd {

/// The file name that Epiq gives an attachment with these bytes: their SHA-256, and an extension for their
/// format. Nothing unless they are a PNG, JPEG, GIF or WebP image.
std::optional<std::string> mediaNameOf(std::string_view bytes);

} // namespace dd
