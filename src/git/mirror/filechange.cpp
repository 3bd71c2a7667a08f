#include "git/mirror/filechange.h"

#include "base/text.h"
#include "git/mirror/codehelper.h"
#include "git/mirror/treediff.h"

#include <QJsonArray>

#include <numeric>

namespace dd {

namespace {

struct ChangeRun {
    TreeDelta delta;
    QString sha;
};

/// Joins a change to the run that left the file as the change found it.
void extendRuns(std::vector<ChangeRun> &runs, std::map<std::string, std::size_t> &open, TreeDelta delta,
                const QString &sha)
{
    std::size_t place = valueOr(open, delta.before.path, runs.size());
    if (place < runs.size() && runs[place].delta.after == delta.before) {
        open.erase(delta.before.path);
        runs[place] = {{runs[place].delta.before, std::move(delta.after)}, sha};
    } else {
        place = runs.size();
        runs.push_back({std::move(delta), sha});
    }
    open[runs[place].delta.after.path] = place;
}

Result<QJsonArray> hunksBetween(std::string_view before, std::string_view after)
{
    git_diff_options options;
    DD_CHECK(checkGit(git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION)));
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = 0;
    QJsonArray numbers;
    const auto onHunk = [](const git_diff_delta *, const git_diff_hunk *hunk, void *list) {
        // Git numbers an empty side by the line before it.
        *static_cast<QJsonArray *>(list)
            << hunk->old_start - (hunk->old_lines > 0 ? 1 : 0) << hunk->old_lines
            << hunk->new_start - (hunk->new_lines > 0 ? 1 : 0) << hunk->new_lines;
        return 0;
    };
    DD_CHECK(checkGit(git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(),
                                       nullptr, &options, nullptr, nullptr, onHunk, nullptr, &numbers)));
    return numbers;
}

/// `budget` is how much more text may be sent.
Result<QJsonObject> describeRun(const RawObjects &objects, const ChangeRun &run, std::size_t &budget)
{
    constexpr std::size_t LargestText = 2 << 20;
    QJsonObject json{{"sha", run.sha}};
    FileChange::Kind kind = FileChange::Text;
    std::array<RawObject, 2> blobs;
    for (const bool after : {false, true}) {
        const TreeDelta::Side &side = after ? run.delta.after : run.delta.before;
        if (side.mode == 0)
            continue;
        const bool isSubmodule = TreeEntry{.mode = side.mode}.isSubmodule();
        DD_TRY(const std::size_t size, isSubmodule ? 0 : objects.sizeOf(side.id));
        json[after ? "new" : "old"] = QJsonObject{{"path", side.path.empty() ? "?" : qs(side.path)},
                                                  {"id", qs(toHex(side.id))},
                                                  {"mode", static_cast<int>(side.mode)},
                                                  {"size", static_cast<qint64>(size)}};
        if (isSubmodule || size > std::min(LargestText, budget)) {
            kind = std::max(kind, isSubmodule ? FileChange::Submodule : FileChange::Huge);
            continue;
        }
        RawObject &blob = blobs[after ? 1 : 0];
        DD_TRY(blob, objects.read(side.id, GIT_OBJECT_BLOB));
        // Git's own test.
        if (contains(blob.bytes.substr(0, 8000), '\0'))
            kind = std::max(kind, FileChange::Binary);
    }
    json["kind"] = kind;
    if (kind == FileChange::Text) {
        budget -= std::min(budget, blobs[0].bytes.size() + blobs[1].bytes.size());
        json["before"] = qs(blobs[0].bytes);
        json["after"] = qs(blobs[1].bytes);
        DD_TRY(json["hunks"], hunksBetween(blobs[0].bytes, blobs[1].bytes));
    }
    return json;
}

QStringList linesOfFile(const QString &text, bool &lacksNewline)
{
    QStringList lines = text.split(u'\n');
    lacksNewline = !lines.last().isEmpty();
    if (!lacksNewline)
        lines.removeLast();
    return lines;
}

FileChange fileChangeFrom(const QJsonObject &json)
{
    const QJsonValue old = json["old"];
    const QJsonValue now = json["new"];
    FileChange file{old["path"].toString(),  now["path"].toString(),
                    old["id"].toString(),    now["id"].toString(),
                    old["mode"].toInt(),     now["mode"].toInt(),
                    old["size"].toInteger(), now["size"].toInteger(),
                    json["sha"].toString(),  static_cast<FileChange::Kind>(json["kind"].toInt())};
    file.oldLines = linesOfFile(json["before"].toString(), file.oldLacksNewline);
    file.newLines = linesOfFile(json["after"].toString(), file.newLacksNewline);
    const QJsonArray numbers = json["hunks"].toArray();
    for (qsizetype i = 0; i + 3 < numbers.size(); i += 4) {
        const Hunk hunk{numbers[i].toInt(), numbers[i + 1].toInt(), numbers[i + 2].toInt(),
                        numbers[i + 3].toInt()};
        // A file that is nothing but a byte-order mark has a line for Git and none for Qt.
        file.oldLines.resize(std::max<qsizetype>(file.oldLines.size(), hunk.oldStart + hunk.oldCount));
        file.newLines.resize(std::max<qsizetype>(file.newLines.size(), hunk.newStart + hunk.newCount));
        file.hunks.push_back(hunk);
    }
    return file;
}

} // namespace

const char *FileChange::status() const
{
    if (oldPath.isEmpty() || newPath.isEmpty())
        return oldPath.isEmpty() ? "added" : "deleted";
    return oldPath == newPath ? "modified" : "renamed";
}

int FileChange::added() const
{
    return std::transform_reduce(hunks.begin(), hunks.end(), 0, std::plus(), std::mem_fn(&Hunk::newCount));
}

int FileChange::removed() const
{
    return std::transform_reduce(hunks.begin(), hunks.end(), 0, std::plus(), std::mem_fn(&Hunk::oldCount));
}

Result<FileChanges> readFileChanges(const QString &gitDir, const QStringList &commits, Grouping grouping,
                                    const Job &job)
{
    DD_TRY(const auto reply, askCodeHelper("changes",
                                           {{"gitDir", gitDir},
                                            {"commits", QJsonArray::fromStringList(commits)},
                                            {"byFile", grouping == Grouping::ByFile}},
                                           job));
    FileChanges changes{.truncated = reply["truncated"].toBool()};
    for (const auto &file : reply["files"].toArray())
        changes.files.push_back(fileChangeFrom(file.toObject()));
    return changes;
}

Result<QJsonObject> compareCommits(const QJsonObject &request, const Job &job)
{
    DD_TRY(const auto objects, RawObjects::open(request["gitDir"].toString(), RawObjects::Check::Nothing));
    const QStringList commits = request["commits"].toVariant().toStringList();
    std::vector<ChangeRun> runs;
    std::map<std::string, std::size_t> open;
    bool truncated = false;
    for (qsizetype i = 0; i < commits.size() && runs.size() <= MostChangedFiles; ++i) {
        job.report(Msg::tr("Comparing commits: %1%").arg(100 * i / commits.size()));
        DD_TRY(const auto commit, objects.commit(parseOid(commits[i].toStdString())));
        DD_TRY(auto deltas, deltasOf(objects, commit));
        truncated = truncated || deltas.truncated;
        if (!request["byFile"].toBool())
            open.clear();
        for (TreeDelta &delta : deltas.files)
            extendRuns(runs, open, std::move(delta), commits[i]);
    }
    truncated = truncated || runs.size() > MostChangedFiles;
    runs.resize(std::min(runs.size(), MostChangedFiles));

    std::size_t budget = 32 << 20;
    QJsonArray files;
    for (const ChangeRun &run : runs) {
        if (run.delta.before == run.delta.after || (run.delta.before.mode == 0 && run.delta.after.mode == 0))
            continue;
        job.report(
            Msg::tr("Comparing files: %1%").arg(100 * static_cast<std::size_t>(files.size()) / runs.size()));
        DD_TRY(const auto file, describeRun(objects, run, budget));
        files << file;
    }
    return QJsonObject{{"files", files}, {"truncated", truncated}};
}

} // namespace dd
