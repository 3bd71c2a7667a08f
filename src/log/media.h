#pragma once

#include "log/event.h"

#include <optional>
#include <string>
#include <string_view>

namespace dd {

/// The file name that Epiq gives an attachment with these bytes: their SHA-256, and an extension for their
/// format. Nothing unless they are a PNG, JPEG, GIF or WebP image.
std::optional<std::string> mediaNameOf(std::string_view bytes);

/// The path on the branch of the image that an event attaches.
std::string imagePathOf(const Event &attachment);

} // namespace dd
