#include "mcp/epiq/stats.h"

#include "base/text.h"
#include "service/review/fileflags.h"
#include "service/review/review.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace dd::epiq {

namespace {

struct Language {
    const char *name;
    const char *suffixes;
    const char *comment;
};

constexpr std::array Languages{
    Language{"C", " c h ", "//"},
    Language{"C++", " cpp cc cxx hpp hh ", "//"},
    Language{"C#", " cs ", "//"},
    Language{"CSS", " css scss ", "/*"},
    Language{"Go", " go ", "//"},
    Language{"HTML", " html htm ", "<!--"},
    Language{"Java", " java ", "//"},
    Language{"JavaScript", " js jsx mjs cjs ", "//"},
    Language{"JSON", " json ", ""},
    Language{"Kotlin", " kt kts ", "//"},
    Language{"Markdown", " md mdx ", ""},
    Language{"PHP", " php ", "//"},
    Language{"Python", " py pyi ", "#"},
    Language{"QML", " qml ", "//"},
    Language{"Ruby", " rb ", "#"},
    Language{"Rust", " rs ", "//"},
    Language{"Shell", " sh bash zsh ", "#"},
    Language{"SQL", " sql ", "--"},
    Language{"Swift", " swift ", "//"},
    Language{"TOML", " toml ", "#"},
    Language{"TypeScript", " ts tsx mts ", "//"},
    Language{"YAML", " yml yaml ", "#"},
    Language{"Other", "", ""},
};

const Language &languageOf(const QString &path)
{
    const QString suffix = u' ' + QFileInfo(path).suffix().toLower() + u' ';
    return *std::find_if(Languages.begin(), Languages.end() - 1, [&](const Language &language) {
        return QString(language.suffixes).contains(suffix);
    });
}

double shareOf(int part, int whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / whole;
}

class Tally
{
public:
    void add(const ReviewedFile &file)
    {
        static const QRegularExpression generated(
            R"((^|/)(dist|build|vendor|node_modules)/|\.(min\.\w+|lock|snap|map|pb\.\w+)\z|-lock\.\w+\z|\.generated\.)");
        static const QRegularExpression documentation(R"((^|/)docs?/|\.(md|mdx|rst|adoc)\z)");
        const FileChange &change = file.change;
        const QString &path = change.path();
        const QJsonObject place{{"path", path}, {"sha", change.sha}};
        PerFile &own = m_files[file.repo + u'/' + path];
        const auto list = [&](const char *name, bool holds) {
            if (holds && !own.lists.contains(name)) {
                own.lists << name;
                m_lists[name] << place;
            }
        };
        own.place = place;
        own.changed += change.added() + change.removed();
        own.status = own.status.isEmpty() || change.newPath.isEmpty() ? change.status() : own.status;
        own.binary = change.kind == FileChange::Binary;
        m_truncated = m_truncated || change.kind == FileChange::Huge;
        m_docs = m_docs || path.contains(documentation);
        m_folders.insert(file.repo + u'/' + QFileInfo(path).path());
        m_counts["insertions"] += change.added();
        m_counts["deletions"] += change.removed();
        const bool isTest = isTestPath(path);
        m_counts["testLinesAdded"] += isTest ? change.added() : 0;
        m_counts["testLinesRemoved"] += isTest ? change.removed() : 0;
        list("addedTestFiles", isTest && change.oldPath.isEmpty());
        list("deletedTestFiles", isTest && change.newPath.isEmpty());
        list("dependencyManifests", isDependencyManifest(path));
        list("buildOrCiPaths", isBuildOrCiPath(path));
        list("generatedPaths", path.contains(generated));
        if (path.contains(generated)) {
            m_counts["generatedLines"] += change.added() + change.removed();
            return;
        }
        const Language &language = languageOf(path);
        PerLanguage &totals = m_languages[language.name];
        totals.added += change.added();
        totals.removed += change.removed();
        totals.addedInTests += isTest ? change.added() : 0;
        totals.isOld = totals.isOld || own.status != "added";
        forEachChangedLine(change, false, [&](const QString &line) { countRemoved(line, own); });
        m_run.clear();
        forEachChangedLine(change, true,
                           [&](const QString &line) { countAdded(line, own, language, totals); });
    }

    QJsonObject json(const ReviewPlan &plan, bool truncated)
    {
        QJsonObject flags = pick({"debugPrintLinesAdded", "maxIndentLevels", "duplicatedLines"},
                                 {"generatedPaths", "dependencyManifests", "buildOrCiPaths"});
        flags["docsTouched"] = m_docs;
        flags["deepestFile"] = m_deepest;
        QJsonObject languages = pick({"generatedLines"});
        QJsonObject comments = pick({"commentLines", "codeLines", "blankLines", "todoLinesAdded",
                                     "todoLinesRemoved", "commentedOutCodeLines"});
        comments["share"] =
            shareOf(m_counts["commentLines"], m_counts["commentLines"] + m_counts["codeLines"]);
        QJsonArray used;
        QJsonArray introduced;
        QJsonArray commented;
        const int changed = m_counts["insertions"] + m_counts["deletions"] - m_counts["generatedLines"];
        for (const auto &[name, totals] : m_languages) {
            used << QJsonObject{{"name", name},
                                {"added", totals.added},
                                {"removed", totals.removed},
                                {"addedInTests", totals.addedInTests},
                                {"share", shareOf(totals.added + totals.removed, changed)}};
            commented << QJsonObject{{"name", name},
                                     {"commentLines", totals.comments},
                                     {"codeLines", totals.code},
                                     {"share", shareOf(totals.comments, totals.comments + totals.code)}};
            if (!totals.isOld && name != "Other")
                introduced << name;
        }
        languages["languages"] = used;
        languages["introduced"] = introduced;
        comments["byLanguage"] = commented;
        return {{"shape", shape(plan, truncated)},
                {"languages", languages},
                {"comments", comments},
                {"flags", flags},
                {"tests", pick({"testLinesAdded", "testLinesRemoved", "skippedTestLinesAdded",
                                "focusedTestLinesAdded"},
                               {"addedTestFiles", "deletedTestFiles"})}};
    }

private:
    struct PerFile {
        QJsonObject place;
        QString status;
        QStringList lists;
        QHash<QString, int> addedLines;
        int changed = 0;
        bool binary = false;
    };
    struct PerLanguage {
        int added = 0, removed = 0, addedInTests = 0, comments = 0, code = 0;
        bool isOld = false;
    };

    void count(const char *name, bool holds) { m_counts[name] += holds ? 1 : 0; }

    static bool isTodo(const QString &line) { return line.contains("TODO") || line.contains("FIXME"); }

    void countRemoved(const QString &line, PerFile &own)
    {
        count("todoLinesRemoved", isTodo(line));
        if (const auto added = own.addedLines.find(line); added != own.addedLines.end() && *added > 0) {
            --*added;
            count("selfChurn", true);
        }
    }

    void countAdded(const QString &line, PerFile &own, const Language &language, PerLanguage &totals)
    {
        static const QRegularExpression debugPrint(
            R"(\b(console\.(log|debug)|print(ln|f)?|dbg!|qDebug|var_dump|fmt\.Print\w*)\s*\(|^debugger\b)");
        ++own.addedLines[line];
        const QString words = line.trimmed().left(500);
        count("blankLines", words.isEmpty());
        if (words.isEmpty())
            return;
        const QLatin1String marker(language.comment);
        const bool isComment =
            !marker.isEmpty() && (words.startsWith(marker) ||
                                  (marker.startsWith(u'/') &&
                                   (words.startsWith("/*") || words.startsWith("* ") || words == "*/")));
        count(isComment ? "commentLines" : "codeLines", true);
        ++(isComment ? totals.comments : totals.code);
        count("commentedOutCodeLines", isComment && QStringLiteral(";{}").contains(words.back()));
        count("todoLinesAdded", isTodo(words));
        count("skippedTestLinesAdded", skipsTest(line));
        count("focusedTestLinesAdded", focusesTest(line));
        count("debugPrintLinesAdded", !isComment && words.contains(debugPrint));
        const QString indent = line.left(line.indexOf(words.front()));
        if (const auto levels = static_cast<int>(indent.count(u'\t') + indent.count(u' ') / 4);
            levels > m_counts["maxIndentLevels"]) {
            m_counts["maxIndentLevels"] = levels;
            m_deepest = own.place;
        }
        countRepeats(words);
    }

    /// Counts the lines in each run of six that has been seen before, and in that earlier run.
    void countRepeats(const QString &words)
    {
        constexpr int Run = 6;
        m_run << words;
        const int position = m_addedSoFar++;
        if (m_run.size() > Run)
            m_run.removeFirst();
        if (m_run.size() < Run)
            return;
        const int first = m_runs.try_emplace(m_run.join(u'\n'), position).first->second;
        for (int back = 0; back < Run && position - first >= Run; ++back)
            m_repeated << position - back << first - back;
        m_counts["duplicatedLines"] = static_cast<int>(m_repeated.size());
    }

    QJsonObject pick(std::initializer_list<const char *> counts,
                     std::initializer_list<const char *> lists = {})
    {
        QJsonObject json;
        for (const char *name : counts)
            json[name] = m_counts[name];
        for (const char *name : lists)
            json[name] = m_lists[name];
        return json;
    }

    QJsonObject shape(const ReviewPlan &plan, bool truncated)
    {
        const PerFile *largest = nullptr;
        for (const auto &[path, file] : m_files) {
            count(file.status == "added"     ? "filesAdded"
                  : file.status == "deleted" ? "filesDeleted"
                                             : "filesModified",
                  true);
            count("binaryFiles", file.binary);
            largest = !largest || file.changed > largest->changed ? &file : largest;
        }
        QStringList authors;
        QStringList times;
        for (const CommitInfo &commit : plan.commits) {
            if (!commit.ambiguous) {
                authors << commit.author;
                times << isoTime(commit.time);
            }
        }
        authors.removeDuplicates();
        QJsonObject json = pick({"filesAdded", "filesModified", "filesDeleted", "binaryFiles", "insertions",
                                 "deletions", "selfChurn"});
        json["commits"] = times.size();
        json["authors"] = QJsonArray::fromStringList(authors);
        if (!times.isEmpty()) {
            json["firstCommitAt"] = QDateTime::fromString(times.last(), Qt::ISODate).toMSecsSinceEpoch();
            json["lastCommitAt"] = QDateTime::fromString(times.first(), Qt::ISODate).toMSecsSinceEpoch();
        }
        json["files"] = static_cast<int>(m_files.size());
        json["directories"] = m_folders.size();
        json["net"] = m_counts["insertions"] - m_counts["deletions"];
        json["concentration"] =
            largest ? shareOf(largest->changed, m_counts["insertions"] + m_counts["deletions"]) : 0;
        json["truncated"] = truncated || m_truncated;
        if (largest) {
            QJsonObject file = largest->place;
            file["changed"] = largest->changed;
            json["largestFile"] = file;
        }
        return json;
    }

    std::map<QString, PerFile> m_files;
    std::map<QString, PerLanguage> m_languages;
    std::map<std::string_view, int> m_counts;
    std::map<std::string_view, QJsonArray> m_lists;
    QSet<QString> m_folders;
    QJsonValue m_deepest;
    QStringList m_run;
    std::map<QString, int> m_runs;
    QSet<int> m_repeated;
    int m_addedSoFar = 0;
    bool m_truncated = false, m_docs = false;
};

} // namespace

Reply statsOf(Session &session, const QString &subject, const QString &ref)
{
    DD_TRY(const auto plan, planReview(session, subject));
    DD_TRY(const auto review, readReview(plan.parts, Grouping::ByCommit, session.options().job));
    Tally tally;
    for (const ReviewedFile &file : review.files)
        tally.add(file);
    QJsonObject stats = tally.json(plan, !plan.notes.isEmpty() || !review.notes.isEmpty());
    stats["ref"] = ref;
    return stats;
}

} // namespace dd::epiq
