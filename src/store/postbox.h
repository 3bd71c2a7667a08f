#pragma once

#include "base/result.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace dd {

inline constexpr qsizetype LargestEnvelope = 8 << 20;

/// How the last exchange with the approvals remote went.
struct Delivery {
    /// By the system's clock: when it began, when one last succeeded, and when one last found that this
    /// machine's envelopes had been changed or removed.
    std::int64_t began = 0, succeeded = 0, foundRewritten = 0;
    std::optional<Error> failure;
    QString tip;
    /// The Git id of each file on the branch, by its name.
    QMap<QString, QString> ids;
    /// Those of them that were set aside unread.
    QStringList unusable;
    /// The ids that this machine's own envelopes had when they were last seen to be right.
    QMap<QString, QString> posted;
};

/// The folder in a store's cache through which envelopes pass. Sessions fill and read it, and the courier
/// carries it to and from the approvals remote, so that neither waits for the other. All of it can be made
/// again from the journal and the remote.
class Postbox
{
public:
    explicit Postbox(const QString &storeFolder) : m_folder(storeFolder + "/cache/approvals") {}

    const QString &folder() const { return m_folder; }
    /// Whether a file on the branch has a name that an envelope could have: half of its sender's key, and its
    /// machine.
    static bool isEnvelopeName(const QString &name);

    Delivery lastDelivery() const;
    Result<> save(const Delivery &delivery) const;

    /// What the branch had under that name at the last fetch. Empty for nothing, here and below.
    QByteArray received(const QString &name) const;
    Result<> setReceived(const QString &name, const QByteArray &bytes) const;

    /// What this machine wants the branch to have, by name.
    QMap<QString, QByteArray> outgoing() const;
    Result<> setOutgoing(const QString &name, const QByteArray &bytes) const;
    bool hasUnsent() const;

private:
    QString m_folder;
};

} // namespace dd
