#pragma once

#include "interchange/foreignissue.h"

/// What other trackers' words for statuses, priorities and links mean.
namespace dd {

/// For a status or Jira's category of one. Nothing if the name does not tell.
std::optional<Standing> standingNamed(const QString &status);
/// Whether a status or a resolution says no more than that the issue is open, or that it is finished.
bool isPlainStatus(const QString &status);
/// For a cell that may hold a tick. Nothing if it is neither a yes nor a no.
std::optional<bool> yesOrNo(const QString &cell);

/// One of our priorities, or nothing.
QString priorityNamed(const QString &name, Dialect dialect);

struct LinkMeaning {
    /// One of our kinds, and whether it leads the same way.
    const char *kind = "relates";
    bool isSameWay = true;
    /// `Near` says less than the other tracker's kind, and `Unknown` is a guess.
    enum Fit : std::uint8_t { Exact, Near, Unknown } fit = Exact;
};

/// For a link from the issue that has it: Jira's outward link, or Beads' dependency.
LinkMeaning meaningOfLink(const QString &kind, Dialect dialect);

} // namespace dd
