#pragma once

#include "base/result.h"
#include "board/state.h"

/// Validates and replays a board's ties to the outside: contributors' email addresses and connected
/// repositories.
namespace dd {

/// The parts of `applyEvent` for email and repository events. False if the event does not apply.
bool applyEmailEvent(Board &board, const Event &event);
bool applyRepoEvent(Board &board, const Event &event);

/// The address trimmed and lower-cased, if it is valid.
std::optional<std::string> normalEmail(std::string_view address);
/// Epiq's id for a repository: its base name and a hash of its normalised URL.
std::string repoIdOf(std::string_view url);

/// Whether `label` is valid as a repository's short name, the LABEL of LABEL#REF.
bool isRepoLabel(std::string_view label);
/// Whether `since` is a valid limit on a repository's history: "board", "all" or a date.
bool isRepoWindow(std::string_view since);

/// Fails unless `url` is a plain https, http, ssh or git address with no credentials, by Epiq's rules. Anyone
/// who can push may have written it.
Result<> checkRepoUrl(const QString &url);

} // namespace dd
