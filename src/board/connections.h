#pragma once

#include "base/result.h"
#include "board/state.h"

/// What ties a board to the outside: contributors' email addresses and connected repositories.
namespace dd {

bool applyEmailEvent(Board &board, const Event &event);
bool applyRepoEvent(Board &board, const Event &event);

/// The address trimmed and lower-cased, if it is valid.
std::optional<std::string> normalEmail(std::string_view address);
/// Epiq's id for a repository: its base name and a hash of its normalised URL.
std::string repoIdOf(std::string_view url);

bool isRepoLabel(std::string_view label);
/// Whether it is a value for `since`.
bool isRepoWindow(std::string_view since);

/// Epiq's filter on addresses, which anyone who can push may have written.
Result<> checkRepoUrl(const QString &url);

} // namespace dd
