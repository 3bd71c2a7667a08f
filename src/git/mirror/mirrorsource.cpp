#include "git/mirror/mirrorsource.h"

#include "git/gitprogram.h"
#include "git/mirror/codehelper.h"
#include "git/mirror/limits.h"

#include <QDir>
#include <QJsonArray>

namespace dd {

namespace {

class FolderSource : public MirrorSource
{
public:
    FolderSource(QString folder, QString mirrorDir, Job job)
        : m_folder(std::move(folder)), m_mirrorDir(std::move(mirrorDir)), m_job(std::move(job))
    {
    }

    Result<Heads> heads() override
    {
        return askCodeHelper("heads", {{"folder", m_folder}}, m_job).map(Heads::fromJson);
    }

    Result<> transfer(const QStringList &tips, int depth) override
    {
        DD_CHECK(askCodeHelper("copy",
                               {{"folder", m_folder},
                                {"mirror", m_mirrorDir},
                                {"tips", QJsonArray::fromStringList(tips)},
                                {"depth", depth}},
                               m_job));
        return packedBytes(m_mirrorDir) > LargestMirror ? mirrorTooLarge() : Result<>();
    }

private:
    QString m_folder, m_mirrorDir;
    Job m_job;
};

class NetworkSource : public MirrorSource
{
public:
    NetworkSource(Remote remote, QString mirrorDir, Job job)
        : m_remote(std::move(remote)), m_mirrorDir(std::move(mirrorDir)), m_job(std::move(job))
    {
    }

    Result<Heads> heads() override
    {
        DD_TRY(const auto outcome,
               run({"ls-remote", "--symref", "--", m_remote.url, "HEAD", "refs/heads/*"}, {}));
        return outcome.ok() ? parseAdvertisedHeads(outcome.output) : explained(outcome);
    }

    Result<> transfer(const QStringList &tips, int depth) override
    {
        // By id, so that no name of theirs reaches Git. Without the threshold, Git would stream a large blob
        // past the limit on allocation.
        const QStringList fetch{
            "-c",        "fetch.unpackLimit=1",      "-c",     "core.bigFileThreshold=2000m",
            "-c",        "transfer.bundleURI=false", "fetch",  "--progress",
            "--no-tags", "--no-write-fetch-head",    "--stdin"};
        const QByteArray ids = tips.join(u'\n').toUtf8() + '\n';
        DD_TRY(auto outcome,
               run(fetch + QStringList{"--depth=" + QString::number(depth), "--", m_remote.url}, ids));
        if (!outcome.ok() && outcome.errors.contains("does not support shallow")) {
            DD_TRY(outcome, run(fetch + QStringList{"--", m_remote.url}, ids));
        }
        return outcome.ok() ? Result<>() : explained(outcome);
    }

private:
    Result<Outcome> run(const QStringList &arguments, const QByteArray &input) const
    {
        bool tooLarge = false;
        Job watched = m_job;
        watched.isCancelled = [&] {
            return (tooLarge = packedBytes(m_mirrorDir) > LargestMirror) || m_job.cancelled();
        };
        Result<Outcome> outcome = GitProgram(m_mirrorDir, watched).run(arguments, input, LargestObject + 1);
        return tooLarge ? mirrorTooLarge() : outcome;
    }

    tl::unexpected<Error> explained(const Outcome &outcome) const
    {
        if (outcome.errors.contains("over limit"))
            return objectTooLarge();
        Error error = explainGitFailure(outcome, m_remote);
        if (error.kind() == Failure::Unreachable)
            error.hint = Msg::tr("Check the address and the network. What was fetched before stays usable.");
        return tl::unexpected(std::move(error));
    }

    Remote m_remote;
    QString m_mirrorDir;
    Job m_job;
};

} // namespace

std::unique_ptr<MirrorSource> MirrorSource::create(const Remote &remote, const QString &mirrorDir,
                                                   const Job &job)
{
    if (remote.isFolder())
        return std::make_unique<FolderSource>(remote.url, mirrorDir, job);
    return std::make_unique<NetworkSource>(remote, mirrorDir, job);
}

std::uint64_t packedBytes(const QString &mirrorDir)
{
    std::uint64_t bytes = 0;
    for (const QFileInfo &file : QDir(mirrorDir + "/objects/pack").entryInfoList(QDir::Files, QDir::Unsorted))
        bytes += static_cast<std::uint64_t>(file.size());
    return bytes;
}

} // namespace dd
