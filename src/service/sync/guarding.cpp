#include "service/sync/guarding.h"

#include "base/text.h"
#include "service/sync/trustjudge.h"
#include "store/guard.h"

#include <deque>

namespace dd {

namespace {

/// Records that were read from Git, with the storage that their lines point into.
class RecordLines
{
public:
    explicit RecordLines(QByteArray text) : m_text(std::move(text))
    {
        for (const auto &[line, number] : splitLines(viewOf(m_text)))
            m_lines.push_back({line, &m_digests.emplace_back(digestOf(line)), &m_source, number});
    }

    std::span<const Line> lines() const { return m_lines; }

    /// The keys that have validly signed a claim to be a root, each with the project that it names.
    std::map<PublicKey, std::string> roots() const
    {
        std::map<PublicKey, std::string> roots;
        FlatJson json;
        for (const Line &line : m_lines) {
            const Record record = parseRecord(line, {}, json);
            if ((record.kind == RecordKind::Root || record.kind == RecordKind::TakeOver) &&
                record.hasValidSignature())
                roots.emplace(record.key, json.text("project"));
        }
        return roots;
    }

private:
    QByteArray m_text;
    Source m_source = Source::fromPath(std::string(RecordsFolder).append("all.jsonl"));
    std::deque<Digest> m_digests;
    std::vector<Line> m_lines;
};

} // namespace

Result<InstalledGuard> installGuardFor(const QString &bareRepository, const QString &branch,
                                       const QString &program, const QString &root)
{
    const auto roots = RecordLines(recordsOnBranch(bareRepository, branch)).roots();
    QString fingerprint;
    for (const auto &[key, project] : roots) {
        if (root.isEmpty() ? roots.size() == 1 : hasFingerprint(key, root.toStdString()))
            fingerprint = qs(fingerprintOf(key));
    }
    if (!root.isEmpty() && fingerprint.isEmpty())
        return fail(ErrorCode::WrongRoot,
                    Msg::tr("The branch has no root with the fingerprint %1.").arg(shortened(root, 60)));
    DD_TRY(const QString hook, installGuard(bareRepository, branch, program, fingerprint));
    return InstalledGuard{hook, fingerprint};
}

Result<> checkPushFor(const QString &updates, const QString &branch, const QString &root)
{
    std::optional<RecordLines> records;
    std::optional<TrustJudge> judge;
    return checkPush(updates, branch, [&](const Line &line, const std::function<QByteArray()> &readRecords) {
        if (!records && !root.isEmpty()) {
            for (const auto &[key, project] : records.emplace(readRecords()).roots()) {
                if (hasFingerprint(key, root.toStdString()))
                    judge.emplace(project, std::span<const Line>(), records->lines(), key);
            }
        }
        return judge &&
               (judge->isPurged(line) || (line.source->kind == SourceKind::Records && judge->isJunk(line)));
    });
}

} // namespace dd
