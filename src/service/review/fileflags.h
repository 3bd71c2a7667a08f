#pragma once

#include "git/mirror/filechange.h"

namespace dd {

/// What a reviewer should look at first. These go by names and patterns, so they advise and prove nothing.

/// Any of "ci", "dependencies", "test-deleted", "test-skipped", "invisible", "executable" and "link".
QStringList flagsOf(const FileChange &change);
QString describeFlag(const QString &flag);

bool isBuildOrCiPath(const QString &path);
bool isDependencyManifest(const QString &path);
bool isTestPath(const QString &path);
bool skipsTest(const QString &line);
/// Makes a test runner leave the other tests out.
bool focusesTest(const QString &line);

/// Calls `visit` with each added line, or each removed one.
void forEachChangedLine(const FileChange &change, bool added,
                        const std::function<void(const QString &)> &visit);

} // namespace dd
