#include "store/courier.h"

#include "base/files.h"
#include "base/logging.h"
#include "base/text.h"
#include "git/transport.h"
#include "store/approvalssettings.h"
#include "store/postbox.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>

namespace dd {

namespace {

constexpr std::string_view EnvelopeFolder = "envelopes";

std::string pathOfEnvelope(const QString &name)
{
    return std::string(EnvelopeFolder) + '/' + name.toStdString();
}

QString approvalsTurnFile(const Store &store)
{
    return store.folder() + "/approvals.lock";
}

bool isExchangeDue(const Delivery &last, std::int64_t now)
{
    constexpr std::int64_t BeatsToBackOff = 6;
    const bool backsOff = last.failure && (last.failure->code == ErrorCode::RateLimited ||
                                           last.failure->code == ErrorCode::ServerError);
    const std::int64_t span = Traffic::beat() * (backsOff ? BeatsToBackOff : 1);
    return now / span != last.began / span;
}

class Courier
{
public:
    Courier(const Postbox &postbox, Delivery &delivery, std::unique_ptr<Transport> transport)
        : m_postbox(postbox), m_delivery(delivery), m_transport(std::move(transport))
    {
    }

    Result<> run(const Job &job)
    {
        constexpr int MostAttempts = 6;
        const QString tipBefore = m_delivery.tip;
        for (int attempt = 1;; ++attempt) {
            DD_TRY(const Branch fetched,
                   m_transport->fetch(m_delivery.tip.toStdString(), [this] { return known(); }));
            DD_CHECK(take(fetched));
            Result<> posted = post();
            if (posted && m_delivery.tip != tipBefore)
                m_transport->pack();
            if (posted || posted.error().code != ErrorCode::PushRefused || attempt == MostAttempts)
                return posted;
            DD_CHECK(job.pause(QRandomGenerator::global()->bounded(50 << attempt)));
        }
    }

private:
    KnownBranch known() const
    {
        KnownBranch branch{m_delivery.tip.toStdString()};
        for (const QString &name : m_delivery.ids.keys())
            branch.ids[pathOfEnvelope(name)] = m_delivery.ids.value(name).toStdString();
        return branch;
    }

    Result<> take(const Branch &branch)
    {
        constexpr std::size_t MostFiles = 500;
        if (qs(branch.tip) == m_delivery.tip)
            return {};
        if (branch.files.size() > MostFiles)
            return fail(ErrorCode::TooMany,
                        Msg::tr("Its branch holds over %1 files, so none was read.").arg(MostFiles),
                        Msg::tr("Delete the branch. Each machine then puts its own envelope back."));
        QMap<QString, QString> ids;
        QStringList unusable;
        for (const BranchFile &file : branch.files) {
            const QString name = qs(file.path.substr(EnvelopeFolder.size() + 1)).left(100);
            const bool isKnown = file.state == BranchFile::Known;
            const bool isUsable =
                isKnown ? !m_delivery.unusable.contains(name)
                        : file.state == BranchFile::Read && std::ssize(file.content) <= LargestEnvelope;
            ids[name] = qs(file.id);
            if (!isUsable)
                unusable << name;
            if (!isKnown && Postbox::isEnvelopeName(name))
                DD_CHECK(m_postbox.setReceived(name, isUsable ? toByteArray(file.content) : QByteArray()));
        }
        for (const QString &name : m_delivery.ids.keys()) {
            if (!ids.contains(name) && Postbox::isEnvelopeName(name))
                DD_CHECK(m_postbox.setReceived(name, {}));
        }
        if (branch.tip.empty() || std::ranges::any_of(m_delivery.posted.keys(), [&](const QString &name) {
                return ids.value(name) != m_delivery.posted[name];
            }))
            m_delivery.foundRewritten = m_delivery.began;
        m_delivery.tip = qs(branch.tip);
        m_delivery.ids = ids;
        m_delivery.unusable = unusable;
        m_delivery.posted.clear();
        return {};
    }

    Result<> post()
    {
        const QMap<QString, QByteArray> outgoing = m_postbox.outgoing();
        std::vector<FileEdit> edits;
        for (const auto &[name, bytes] : outgoing.asKeyValueRange()) {
            if (bytes.isEmpty() ? m_delivery.ids.contains(name) : bytes != m_postbox.received(name))
                edits.push_back(
                    {.path = pathOfEnvelope(name), .bytes = bytes.toStdString(), .removes = bytes.isEmpty()});
        }
        if (!edits.empty()) {
            // A push whose answer is lost is no rewriting.
            m_delivery.posted.clear();
            DD_CHECK(m_postbox.save(m_delivery));
            DD_TRY(const Branch result, m_transport->publish(known(), std::move(edits)));
            DD_CHECK(take(result));
        }
        for (const QString &name : outgoing.keys())
            m_delivery.posted[name] = m_delivery.ids.value(name);
        return {};
    }

    const Postbox &m_postbox;
    Delivery &m_delivery;
    std::unique_ptr<Transport> m_transport;
};

Error ofApprovalsRemote(Error error)
{
    if (error.code == ErrorCode::Cancelled)
        return error;
    error.message = Msg::tr("The approvals remote failed. %1").arg(error.message);
    if (error.kind() == Failure::Unreachable)
        error.hint = Msg::tr("No draft or rejection is lost: each goes with the next exchange.");
    error.remedy = Remedy::None;
    return error;
}

} // namespace

QString approvalsBranchOf(std::string_view projectId)
{
    return "deaddrop-approvals-" + qs(toHex(digestOf(projectId))).left(12);
}

Result<> exchangeEnvelopes(const Store &store, const Job &job, Pace pace)
{
    if (!ApprovalsSettings::wasEverOn(store.folder()))
        return {};
    QFile turn(approvalsTurnFile(store));
    DD_CHECK(awaitLock(turn, job));
    DD_TRY(const auto settings, ApprovalsSettings::load(store.folder()));
    const Postbox postbox(store.folder());
    Delivery delivery = postbox.lastDelivery();
    const std::int64_t now = QDateTime::currentMSecsSinceEpoch();
    if (!settings.remote || (pace == Pace::Steady && !isExchangeDue(delivery, now)))
        return {};

    DD_CHECK(makePrivateFolder(postbox.folder()));
    for (const QString &leftOver : QDir(postbox.folder()).entryList({"*.spool"}))
        QDir(postbox.folder()).remove(leftOver);
    delivery.began = now;
    job.report(Msg::tr("Exchanging with the approvals remote…"));
    Result<> outcome =
        Courier(postbox, delivery,
                Transport::create(*settings.remote, approvalsBranchOf(store.settings().project.id),
                                  postbox.folder(), job, std::string(EnvelopeFolder)))
            .run(job)
            .map_error(ofApprovalsRemote);
    DD_LOG(syncLog) << "exchange with the approvals remote:"
                    << (outcome ? "done" : nameOf(outcome.error().code));
    if (outcome)
        delivery.succeeded = now;
    if (outcome || outcome.error().code != ErrorCode::Cancelled)
        delivery.failure = outcome ? std::nullopt : std::optional(outcome.error());
    DD_CHECK(postbox.save(delivery));
    return outcome;
}

Result<> switchApprovalsRemote(const Store &store, const std::optional<Remote> &remote, const Job &job)
{
    QFile turn(approvalsTurnFile(store));
    DD_CHECK(awaitLock(turn, job));
    ApprovalsSettings settings = ApprovalsSettings::load(store.folder()).value_or(ApprovalsSettings());
    if (std::exchange(settings.remote, remote) != remote)
        QDir(Postbox(store.folder()).folder()).removeRecursively();
    if (settings.machine.isEmpty())
        settings.machine =
            QStringLiteral("%1").arg(QRandomGenerator::system()->generate(), 8, 16, QChar(u'0'));
    return settings.save(store.folder());
}

} // namespace dd
