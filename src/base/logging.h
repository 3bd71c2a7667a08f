#pragma once

#include <QLoggingCategory>

/// Diagnostics on standard error, which are off unless QT_LOGGING_RULES turns them on. They count lines that
/// no person has approved, so a process that acts for a gatekeeper prints none, whatever the rules say. They
/// never hold a board's text or a remote's address.
namespace dd {

Q_DECLARE_LOGGING_CATEGORY(syncLog)
Q_DECLARE_LOGGING_CATEGORY(gitLog)
Q_DECLARE_LOGGING_CATEGORY(indexLog)

/// Whether the rules turn any of the categories on.
bool logsAreWanted();
/// Nothing is printed before this, which is called once the reader is known not to be a gatekeeper.
void showLogs();
/// Outlasts any later `showLogs`.
void hideLogsForGood();
bool logsAreShown();

} // namespace dd

/// Used as `qCDebug` is. Nothing else may write to these categories.
#define DD_LOG(category)                                                                                     \
    if (!dd::logsAreShown()) {                                                                               \
    } else                                                                                                   \
        qCDebug(category).noquote()
