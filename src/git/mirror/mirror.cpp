#include "git/mirror/mirror.h"

#include "base/files.h"
#include "base/hashmap.h"
#include "base/text.h"
#include "git/gitprogram.h"
#include "git/mirror/codehelper.h"
#include "git/mirror/commitindex.h"
#include "git/mirror/filechange.h"
#include "git/mirror/limits.h"
#include "git/mirror/mirrorsource.h"
#include "platform/system.h"

#include <QDir>
#include <QJsonArray>

namespace dd {

namespace {

constexpr int MirrorFormat = 1;

/// A repository without a HEAD that names a branch still has one that its users take for the default.
void settleDefaultBranch(Heads &heads)
{
    for (const QString &name : {heads.defaultBranch, QString("main"), QString("master"), QString("trunk")}) {
        if (heads.tips.contains(name)) {
            heads.defaultBranch = name;
            return;
        }
    }
    heads.defaultBranch = heads.tips.size() == 1 ? heads.tips.begin()->first : QString();
}

void keepBranches(Heads &heads, std::size_t most)
{
    std::size_t others = 0;
    std::erase_if(heads.tips,
                  [&](const auto &tip) { return tip.first != heads.defaultBranch && ++others >= most; });
}

QJsonArray storedForm(const std::vector<ForcedPush> &pushes)
{
    QJsonArray stored;
    for (const ForcedPush &push : pushes)
        stored << QJsonObject{
            {"branch", push.branch}, {"from", push.from}, {"to", push.to}, {"time", push.time}};
    return stored;
}

std::vector<ForcedPush> forcedPushesIn(const QJsonArray &stored)
{
    std::vector<ForcedPush> pushes;
    for (const auto &each : stored) {
        const QJsonObject push = each.toObject();
        pushes.push_back({push[u"branch"].toString(), push[u"from"].toString(), push[u"to"].toString(),
                          push[u"time"].toString()});
    }
    return pushes;
}

} // namespace

class Mirror::Refresher
{
public:
    Refresher(const Mirror &mirror, const MirrorWish &wish, MirrorState state, const Job &job)
        : m_mirror(mirror), m_dir(mirror.gitDir()), m_wish(wish), m_state(std::move(state)), m_job(job),
          m_source(MirrorSource::create(wish.source, m_dir, job))
    {
    }

    Result<MirrorState> run(std::int64_t now, int deepenBy)
    {
        DD_CHECK(prepare());
        DD_TRY(m_theirs, m_source->heads());
        const Heads before = m_state.heads;
        const QString boardBefore = m_state.boardTip;
        choose(m_state.history.stateBranch);
        const bool sameWish = std::exchange(m_state.wishKey, m_wish.key()) == m_wish.key();
        if (sameWish && deepenBy == 0 && m_state.heads == before && m_state.boardTip == boardBefore &&
            CommitIndex::load(m_mirror.indexFile()))
            return writeRefs().map([this] { return m_state; });

        const std::int64_t have =
            deepenBy > 0 ? std::max(m_state.depth, m_state.history.generations) : m_state.depth;
        m_state.depth =
            static_cast<int>(std::clamp<std::int64_t>(have + deepenBy, m_wish.depth, WholeHistory));
        DD_CHECK(fill(before, boardBefore, sameWish && deepenBy == 0));
        DD_CHECK(writeRefs());
        noteForcedPushes(before, now);
        compact();
        m_mirror.measureCommits(m_dir, m_job);
        m_state.bytes = packedBytes(m_dir);
        return m_state;
    }

private:
    Result<> prepare()
    {
        QDir packs(m_dir + "/objects/pack");
        for (const QString &leftOver :
             packs.entryList({"tmp_*", ".tmp-*", "*.tmp", "*.keep"}, QDir::Files | QDir::Hidden))
            packs.remove(leftOver);
        QFile::remove(m_dir + "/shallow.lock");
        if (m_state.fetchedAt == 0 || packedBytes(m_dir) < m_state.bytes) {
            QDir(m_dir).removeRecursively();
            m_state = {.depth = m_state.depth, .forced = m_state.forced};
        }
        for (const char *folder : {"", "/objects/pack", "/refs"})
            DD_CHECK(makePrivateFolder(m_dir + folder));
        DD_CHECK(writeIfChanged("config", "[core]\n\trepositoryformatversion = 0\n\tbare = true\n"));
        return writeIfChanged("HEAD", headFile());
    }

    QByteArray headFile() const
    {
        const QString &branch = m_state.heads.defaultBranch;
        return "ref: refs/heads/" + (branch.isEmpty() ? "main" : branch.toUtf8()) + '\n';
    }

    Result<> writeIfChanged(const char *name, const QByteArray &bytes) const
    {
        const QString path = m_dir + u'/' + name;
        return readSmallFile(path) == bytes ? Result<>() : writePrivateFile(path, bytes, Durability::Cache);
    }

    void choose(const QString &declaredStateBranch)
    {
        Heads heads = m_theirs;
        const bool declared = m_wish.withBoard && heads.tips.contains(declaredStateBranch) &&
                              declaredStateBranch != heads.defaultBranch;
        const QString stateBranch = declared ? declaredStateBranch : m_wish.stateBranch;
        m_state.boardTip = m_wish.withBoard ? valueOr(heads.tips, stateBranch) : QString();
        heads.tips.erase(stateBranch);
        settleDefaultBranch(heads);
        if (m_wish.allBranches)
            heads.skipped += static_cast<int>(heads.tips.size() - std::min(heads.tips.size(), MostBranches));
        keepBranches(heads, m_wish.allBranches ? MostBranches : 1);
        m_state.heads = std::move(heads);
    }

    /// Transfers and walks until the wish is met, and until each branch joins up with what it was.
    Result<> fill(const Heads &before, QString board, bool onlyMoved)
    {
        constexpr int Growth = 4;
        constexpr int DeepestForAGap = 2000;
        for (int depth = m_state.depth;; onlyMoved = false) {
            QStringList tips;
            for (const auto &[name, tip] : m_state.heads.tips) {
                if (!onlyMoved || valueOr(before.tips, name) != tip)
                    tips << tip;
            }
            if (!tips.isEmpty())
                DD_CHECK(m_source->transfer(tips, depth));
            if (!m_state.boardTip.isEmpty() && std::exchange(board, m_state.boardTip) != m_state.boardTip)
                DD_CHECK(m_source->transfer({board}, 1));
            const WalkRequest request{m_dir, m_mirror.indexFile(), m_state.heads, before, m_state.boardTip};
            DD_TRY(m_state.history,
                   askCodeHelper("walk", request.toJson(), m_job).map(WalkSummary::fromJson));

            const WalkSummary &history = m_state.history;
            choose(history.stateBranch);
            if (m_state.boardTip != request.boardTip && !m_redirected) {
                m_redirected = true;
                continue;
            }
            m_state.heads = request.heads;
            m_state.boardTip = request.boardTip;
            const bool tooShort = m_wish.since && history.newestBoundary >= *m_wish.since;
            // Short of the depth asked for, the source itself is shallow.
            if (history.generations < depth || (!tooShort && (!history.hasGap || depth >= DeepestForAGap)))
                return {};
            depth *= Growth;
            m_state.depth = tooShort ? depth : m_state.depth;
        }
    }

    Result<> writeRefs() const
    {
        QByteArray refs;
        if (!m_state.boardTip.isEmpty())
            refs += (m_state.boardTip + u' ' + BoardRef + u'\n').toUtf8();
        for (const auto &[name, tip] : m_state.heads.tips)
            refs += (tip + " refs/heads/" + name + u'\n').toUtf8();
        DD_CHECK(writeIfChanged("packed-refs", refs));
        return writeIfChanged("HEAD", headFile());
    }

    void noteForcedPushes(const Heads &before, std::int64_t now)
    {
        constexpr std::size_t Kept = 20;
        for (const QString &branch : m_state.history.forced) {
            m_state.forced.insert(m_state.forced.begin(), {branch, before.tips.at(branch),
                                                           m_state.heads.tips.at(branch), isoTime(now)});
        }
        while (m_state.forced.size() > Kept)
            m_state.forced.pop_back();
    }

    /// Each refresh leaves a pack, and every lookup tries them all. A failure only leaves it so.
    void compact() const
    {
        constexpr int MostPacks = 40;
        if (QDir(m_dir + "/objects/pack").entryList({"*.pack"}).size() > MostPacks)
            (void)GitProgram(m_dir, m_job)
                .run({"-c", "repack.writeBitmaps=false", "repack", "-a", "-d", "-n", "-q"});
    }

    const Mirror &m_mirror;
    QString m_dir;
    const MirrorWish &m_wish;
    MirrorState m_state;
    const Job &m_job;
    std::unique_ptr<MirrorSource> m_source;
    Heads m_theirs;
    bool m_redirected = false;
};

QString MirrorWish::key() const
{
    return QStringLiteral("%1 %2 %3 %4")
        .arg(allBranches ? 1 : 0)
        .arg(depth)
        .arg(since.value_or(-1))
        .arg(source.shown());
}

MirrorState Mirror::state() const
{
    const QJsonObject json = readJsonFile(m_base + ".json");
    if (json["format"] != MirrorFormat)
        return {};
    MirrorState state{json["fetchedAt"].toInteger(),
                      {},
                      Heads::fromJson(json["heads"].toObject()),
                      json["boardTip"].toString(),
                      json["wish"].toString(),
                      json["depth"].toInt(),
                      static_cast<std::uint64_t>(json["bytes"].toInteger()),
                      WalkSummary::fromJson(json["history"].toObject()),
                      forcedPushesIn(json["forced"].toArray())};
    if (json["error"].isObject())
        state.error = errorFromJson(json["error"].toObject());
    return state;
}

Result<> Mirror::save(const MirrorState &state) const
{
    QJsonObject json{{"format", MirrorFormat},
                     {"fetchedAt", static_cast<qint64>(state.fetchedAt)},
                     {"heads", state.heads.toJson()},
                     {"boardTip", state.boardTip},
                     {"wish", state.wishKey},
                     {"depth", state.depth},
                     {"bytes", static_cast<qint64>(state.bytes)},
                     {"history", state.history.toJson()},
                     {"forced", storedForm(state.forced)}};
    if (state.error)
        json["error"] = errorToJson(*state.error);
    return writePrivateFile(m_base + ".json", compactJson(json), Durability::Cache);
}

Result<> Mirror::awaitTurn(QFile &lock, const Job &job) const
{
    DD_CHECK(makePrivateFolder(QFileInfo(m_base).path()));
    lock.setFileName(m_base + ".lock");
    return awaitLock(lock, job);
}

Result<> Mirror::refresh(const MirrorWish &wish, std::int64_t now, const Job &job, int deepenBy) const
{
    QFile lock;
    DD_CHECK(awaitTurn(lock, job));
    MirrorState last = state();
    Result<MirrorState> fresh = Refresher(*this, wish, last, job).run(now, deepenBy);
    const auto mayBeOurs = [&] {
        return contains(std::array{ErrorCode::GitFailed, ErrorCode::BadRepository}, fresh.error().code);
    };
    // Only a fresh copy tells damage here from damage there, and the old one stays until that has worked.
    if (const QString aside = m_base + ".old"; !fresh && last.fetchedAt != 0 && mayBeOurs() &&
                                               QDir(aside).removeRecursively() &&
                                               QDir().rename(gitDir(), aside)) {
        fresh = Refresher(*this, wish, {.depth = last.depth, .forced = last.forced}, job).run(now, deepenBy);
        QDir(fresh ? aside : gitDir()).removeRecursively();
        if (!fresh)
            QDir().rename(aside, gitDir());
    }
    if (fresh) {
        fresh->fetchedAt = now;
        fresh->error.reset();
        return save(*fresh);
    }
    if (last.fetchedAt == 0) {
        QDir(gitDir()).removeRecursively();
        QFile::remove(indexFile());
    }
    if (fresh.error().code != ErrorCode::Cancelled) {
        last.error = fresh.error();
        (void)save(last);
    }
    return tl::unexpected(fresh.error());
}

Result<> Mirror::indexInPlace(const QString &gitDir, const QString &stateBranch, const Job &job) const
{
    DD_TRY(Heads heads, readHeads(gitDir, true));
    heads.tips.erase(stateBranch);
    heads.tips.erase("origin/" + stateBranch);
    // HEAD is only the branch that the user is on.
    if (!heads.defaultBranch.startsWith("origin/") &&
        (heads.tips.contains("main") || heads.tips.contains("master")))
        heads.defaultBranch.clear();
    settleDefaultBranch(heads);
    keepBranches(heads, MostBranches);
    if (state().heads == heads && (heads.tips.empty() || CommitIndex::load(indexFile())))
        return {};
    QFile lock;
    DD_CHECK(awaitTurn(lock, job));
    const WalkRequest request{.gitDir = gitDir, .indexFile = indexFile(), .heads = heads, .isMirror = false};
    DD_TRY(const auto history, askCodeHelper("walk", request.toJson(), job).map(WalkSummary::fromJson));
    measureCommits(gitDir, job);
    return save({.heads = heads, .history = history});
}

void Mirror::measureCommits(const QString &gitDir, const Job &job) const
{
    constexpr qsizetype MostAtOnce = 200;
    constexpr qsizetype MostKept = 5000;
    const CommitIndex index = CommitIndex::load(indexFile()).value_or(CommitIndex());
    const QJsonObject known = readJsonFile(sizesFile());
    QJsonObject sizes;
    QStringList wanted;
    for (const IndexedCommit &commit : index.commits()) {
        if (commit.refs.empty() || commit.isBoundary || sizes.size() >= MostKept)
            continue;
        if (const QString sha = qs(commit.sha); known.contains(sha)) {
            sizes[sha] = known[sha];
        } else if (wanted.size() < MostAtOnce) {
            sizes[sha] = QJsonArray{0, 0};
            wanted << sha;
        }
    }
    // Sizes are an ornament, so a failure only leaves them out.
    const auto changes =
        wanted.isEmpty() ? FileChanges() : readFileChanges(gitDir, wanted, Grouping::ByCommit, job);
    if (!changes || sizes == known)
        return;
    for (const FileChange &file : changes->files) {
        const QJsonValue size = sizes.value(file.sha);
        sizes[file.sha] = QJsonArray{size[0].toInt() + file.added(), size[1].toInt() + file.removed()};
    }
    (void)writePrivateFile(sizesFile(), compactJson(sizes), Durability::Cache);
}

void Mirror::markDamaged() const
{
    MirrorState damaged = state();
    damaged.fetchedAt = 0;
    (void)save(damaged);
}

Result<> Mirror::remove(const Job &job) const
{
    QFile lock;
    DD_CHECK(awaitTurn(lock, job));
    for (const char *suffix : {".json", ".commits", ".sizes"})
        QFile::remove(m_base + suffix);
    for (const char *suffix : {".git", ".old"})
        QDir(m_base + suffix).removeRecursively();
    return {};
}

} // namespace dd
