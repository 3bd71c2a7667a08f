#pragma once

#include "base/result.h"

#include <QTime>
#include <QUrl>
#include <QVariantMap>

namespace dd {

/// Where and when this machine's user is told that something has waited for them. Only they set it.
struct AwaySettings {
    /// Empty for nowhere.
    QUrl address;
    /// Whether it takes Slack's JSON, as opposed to ntfy's plain text.
    bool isSlack = false;
    /// How long something must have waited.
    int delayMinutes = 5;
    /// Hours of the local day. Nothing is sent from the first until the second, unless they are equal.
    int quietFrom = 0, quietUntil = 0;

    static AwaySettings fromMap(const QVariantMap &map);
    QVariantMap toMap() const;
    /// An empty text gives an empty address.
    static Result<QUrl> addressFrom(const QString &typed);

    bool isQuietAt(QTime time) const;
};

} // namespace dd
