#pragma once

#include "base/job.h"
#include "git/checkout.h"
#include "log/ids.h"
#include "service/session/home.h"
#include "store/store.h"

namespace dd {

enum class IfNoProject : std::uint8_t { Fail, Create };

/// The store of the project that a repository belongs to. On first use it finds the project, pins the
/// remote and fetches; with the remote out of reach it starts from the repository's own copy of the branch.
Result<Store> openStore(const Home &home, const Checkout &checkout, IfNoProject ifNone, const IdSource &ids,
                        const Job &job);

/// Gives the branch at the repository's remote a new project id in place of the original's, takes the
/// original's records off its tip, and ties the repository to a new store. If the branch has another id
/// already, it only does the last.
Result<> separateCopy(const Home &home, const Checkout &checkout, const ProjectFile &original,
                      const IdSource &ids, const Job &job);

/// Puts `.epiq/project.json` into the work tree, for Epiq to find, unless one is there.
Result<> writeEpiqFile(const Checkout &checkout, const ProjectFile &project);

/// Whether the repository shows signs of a project, without asking its remote.
bool mentionsProject(const Checkout &checkout);

/// What the commit at HEAD holds.
Result<std::vector<std::string>> topLevelNames(const Checkout &checkout, const QString &scratchFolder);

} // namespace dd
