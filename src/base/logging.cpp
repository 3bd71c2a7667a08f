#include "base/logging.h"

#include <atomic>

namespace dd {

namespace {

std::atomic_bool logsShown = false;
std::atomic_bool logsHiddenForGood = false;

} // namespace

Q_LOGGING_CATEGORY(syncLog, "deaddrop.sync", QtWarningMsg)
Q_LOGGING_CATEGORY(gitLog, "deaddrop.git", QtWarningMsg)
Q_LOGGING_CATEGORY(indexLog, "deaddrop.index", QtWarningMsg)

bool logsAreWanted()
{
    return syncLog().isDebugEnabled() || gitLog().isDebugEnabled() || indexLog().isDebugEnabled();
}

void showLogs()
{
    logsShown = true;
}

void hideLogsForGood()
{
    logsHiddenForGood = true;
}

bool logsAreShown()
{
    return logsShown && !logsHiddenForGood;
}

} // namespace dd
