#include "git/mirror/historywalk.h"

#include "base/files.h"
#include "base/text.h"
#include "git/mirror/commitindex.h"
#include "git/mirror/limits.h"
#include "git/mirror/rawobjects.h"

#include <QFile>
#include <QJsonArray>

#include <deque>

namespace dd {

namespace {

std::string indexedText(std::string_view text, std::size_t most)
{
    const auto isPlain = [](unsigned char c) { return c >= ' ' && c < 0x7f; };
    if (text.size() <= most && std::ranges::all_of(text, isPlain) &&
        text.find("  ") == std::string_view::npos)
        return std::string(trimmed(text));
    return shortened(qs(oneLine(text.substr(0, 4 * most))), static_cast<qsizetype>(most)).toStdString();
}

/// libgit2's walk fails at the edge of a shallow clone, so this one treats a missing parent as that edge.
class HistoryWalker
{
public:
    HistoryWalker(const WalkRequest &request, RawObjects objects, const Job &job)
        : m_request(request), m_objects(std::move(objects)), m_job(job)
    {
    }

    Result<WalkSummary> run()
    {
        const Heads &heads = m_request.heads;
        if (heads.tips.contains(heads.defaultBranch))
            DD_CHECK(walkBranch(heads.defaultBranch));
        for (const auto &[name, tip] : heads.tips)
            DD_CHECK(walkBranch(name));
        m_summary.commits = static_cast<int>(m_lines.size());
        measureDepth();
        DD_CHECK(walk(parseOid(m_request.boardTip.toStdString()), {}));
        for (const auto &[name, tip] : m_request.before.tips) {
            DD_CHECK(walk(parseOid(tip.toStdString()), {}));
            if (const QString now = valueOr(heads.tips, name); !now.isEmpty() && now != tip)
                compareTips(name, parseOid(tip.toStdString()), parseOid(now.toStdString()));
        }
        m_summary.stateBranch = declaredStateBranch().value_or("");
        DD_CHECK(save());
        return m_summary;
    }

private:
    struct Known {
        std::vector<Oid> parents;
        std::int64_t committed = 0;
        bool isBoundary = false;
    };

    Result<> walkBranch(const QString &name)
    {
        const Oid tip = parseOid(m_request.heads.tips.at(name).toStdString());
        if (m_request.isMirror)
            DD_CHECK(m_objects.sizeOf(tip));
        return walk(tip, name);
    }

    /// Depth first, so that each commit's line follows its parents'. An empty `branch` lists nothing.
    Result<> walk(const Oid &tip, const QString &branch)
    {
        struct Step {
            Oid id;
            std::optional<std::string> line;
        };
        const std::string name = branch.toStdString();
        std::vector<Step> stack;
        if (m_objects.has(tip))
            stack.push_back({tip});
        while (!stack.empty()) {
            Step step = std::move(stack.back());
            stack.pop_back();
            if (step.line) {
                m_lines.push_back(std::move(*step.line));
                continue;
            }
            if (m_known.contains(step.id))
                continue;
            DD_TRY(const auto commit, m_objects.commit(step.id));
            // Git, too, follows no parent of a commit that lacks any.
            const bool isBoundary = (m_known.size() >= MostIndexedCommits && !commit.parents.empty()) ||
                                    std::ranges::any_of(commit.parents, [this](const Oid &parent) {
                                        return !m_known.contains(parent) && !m_objects.has(parent);
                                    });
            m_known[step.id] = {commit.parents, commit.committed, isBoundary};
            if (!name.empty())
                stack.push_back({step.id, lineFor(step.id, commit, name,
                                                  branch == m_request.heads.defaultBranch, isBoundary)});
            for (const Oid &parent : isBoundary ? std::span<const Oid>() : std::span(commit.parents))
                stack.push_back({parent});
            if (m_known.size() % 8192 == 0)
                m_job.report(Msg::tr("Reading commits: %1…").arg(m_known.size()));
        }
        return {};
    }

    static std::string lineFor(const Oid &id, const RawCommit &commit, std::string_view branch, bool merged,
                               bool isBoundary)
    {
        const std::string_view message = trimmed(commit.message);
        const std::string sha = toHex(id);
        const std::string author = indexedText(commit.author, 80);
        const std::string email = indexedText(commit.email, 254);
        const std::string subject = indexedText(message.substr(0, message.find("\n\n")), 300);
        const std::string refs = refsNamedIn(subject, message);
        std::string line;
        IndexedCommit{sha,       branch,          author,           email,  subject,
                      refs,      commit.authored, commit.committed, merged, commit.parents.size() > 1,
                      isBoundary}
            .appendTo(line);
        return line;
    }

    /// Calls `visit` once for every known commit that `tips` reach, nearest first, and returns those with the
    /// parents that they name.
    OidSet reach(const std::vector<Oid> &tips,
                 const std::function<void(const Known &, int generation)> &visit = {}) const
    {
        OidSet seen(tips.begin(), tips.end());
        std::deque<std::pair<Oid, int>> queue;
        for (const Oid &tip : seen)
            queue.emplace_back(tip, 1);
        for (; !queue.empty(); queue.pop_front()) {
            const auto [id, generation] = queue.front();
            const auto commit = m_known.find(id);
            if (commit == m_known.end())
                continue;
            if (visit)
                visit(commit->second, generation);
            for (const Oid &parent : commit->second.parents) {
                if (seen.insert(parent).second)
                    queue.emplace_back(parent, generation + 1);
            }
        }
        return seen;
    }

    void measureDepth()
    {
        std::vector<Oid> tips;
        tips.reserve(m_request.heads.tips.size());
        for (const auto &[name, tip] : m_request.heads.tips)
            tips.push_back(parseOid(tip.toStdString()));
        reach(tips, [this](const Known &commit, int generation) {
            if (commit.isBoundary) {
                m_summary.generations = generation;
                m_summary.newestBoundary = std::max(m_summary.newestBoundary, commit.committed);
            }
        });
    }

    void compareTips(const QString &branch, const Oid &before, const Oid &now)
    {
        if (!m_known.contains(before) || reach({now}).contains(before))
            return;
        const OidSet earlier = reach({before});
        const std::int64_t then = m_known.at(before).committed;
        bool gap = false;
        reach({now}, [&](const Known &commit, int) {
            gap = gap ||
                  (commit.isBoundary && commit.committed >= then &&
                   !std::ranges::all_of(commit.parents, [&](const Oid &id) { return earlier.contains(id); }));
        });
        m_summary.hasGap = m_summary.hasGap || gap;
        if (!gap)
            m_summary.forced << branch;
    }

    Result<QString> declaredStateBranch() const
    {
        const QString tip = valueOr(m_request.heads.tips, m_request.heads.defaultBranch);
        DD_TRY(const auto commit, m_objects.commit(parseOid(tip.toStdString())));
        Oid id = commit.tree;
        for (const std::string_view name : {".epiq", "project.json"}) {
            DD_TRY(const auto tree, m_objects.read(id, GIT_OBJECT_TREE));
            DD_TRY(const auto entries, parseTree(tree.bytes));
            const auto entry = std::ranges::find(entries, name, &TreeEntry::name);
            if (entry == entries.end())
                return QString();
            id = entry->id;
        }
        DD_TRY(const auto file, m_objects.read(id, GIT_OBJECT_BLOB));
        return parseJsonObject(file.bytes.substr(0, 4096))["stateBranch"].toString();
    }

    Result<> save() const
    {
        std::string lines;
        for (auto line = m_lines.rbegin(); line != m_lines.rend(); ++line)
            lines += *line;
        DD_CHECK(CommitIndex::save(m_request.indexFile, lines));
        if (!m_request.isMirror)
            return {};
        std::string shallow;
        for (const auto &[id, commit] : m_known)
            shallow += commit.isBoundary ? toHex(id) + '\n' : "";
        const QString file = m_request.gitDir + "/shallow";
        if (!shallow.empty())
            return writePrivateFile(file, toByteArray(shallow), Durability::Cache);
        QFile::remove(file);
        return {};
    }

    const WalkRequest &m_request;
    RawObjects m_objects;
    const Job &m_job;
    tsl::robin_map<Oid, Known, OidHash> m_known;
    std::vector<std::string> m_lines;
    WalkSummary m_summary;
};

} // namespace

QJsonObject WalkRequest::toJson() const
{
    return {{"gitDir", gitDir},          {"indexFile", indexFile}, {"heads", heads.toJson()},
            {"before", before.toJson()}, {"boardTip", boardTip},   {"isMirror", isMirror}};
}

WalkRequest WalkRequest::fromJson(const QJsonObject &json)
{
    return {json["gitDir"].toString(),
            json["indexFile"].toString(),
            Heads::fromJson(json["heads"].toObject()),
            Heads::fromJson(json["before"].toObject()),
            json["boardTip"].toString(),
            json["isMirror"].toBool()};
}

QJsonObject WalkSummary::toJson() const
{
    return {{"commits", commits},
            {"generations", generations},
            {"newestBoundary", static_cast<qint64>(newestBoundary)},
            {"forced", QJsonArray::fromStringList(forced)},
            {"hasGap", hasGap},
            {"stateBranch", stateBranch}};
}

WalkSummary WalkSummary::fromJson(const QJsonObject &json)
{
    return {json["commits"].toInt(),
            json["generations"].toInt(),
            json["newestBoundary"].toInteger(),
            json["forced"].toVariant().toStringList(),
            json["hasGap"].toBool(),
            json["stateBranch"].toString()};
}

Result<WalkSummary> walkHistory(const WalkRequest &request, const Job &job)
{
    DD_TRY(auto objects, RawObjects::open(request.gitDir, RawObjects::Check::Nothing));
    return HistoryWalker(request, std::move(objects), job).run();
}

} // namespace dd
