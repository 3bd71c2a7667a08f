#include "operations/codejson.h"

#include "base/text.h"

namespace dd {

QJsonObject toJson(const CommitInfo &commit)
{
    return {{"repo", commit.repo},           {"sha", commit.sha},           {"subject", commit.subject},
            {"author", commit.author},       {"email", commit.email},       {"time", isoTime(commit.time)},
            {"branch", commit.branch},       {"merged", commit.merged},     {"merge", commit.isMerge},
            {"boundary", commit.isBoundary}, {"attached", commit.attached}, {"issues", toJson(commit.issues)},
            {"ambiguous", commit.ambiguous}};
}

QJsonObject toJson(const ReviewedFile &file)
{
    constexpr std::array Kinds{"text", "binary", "huge", "submodule"};
    const FileChange &change = file.change;
    return {{"repo", file.repo},
            {"path", change.path()},
            {"oldPath", change.oldPath},
            {"status", change.status()},
            {"kind", Kinds[change.kind]},
            {"added", change.added()},
            {"removed", change.removed()},
            {"oldSize", change.oldSize},
            {"newSize", change.newSize},
            {"oldMode", QString::number(change.oldMode, 8)},
            {"newMode", QString::number(change.newMode, 8)},
            {"sha", change.sha},
            {"key", file.key},
            {"flags", QJsonArray::fromStringList(file.flags)}};
}

} // namespace dd
