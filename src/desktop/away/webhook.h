#pragma once

#include "desktop/away/awaysettings.h"

#include <functional>

class QNetworkAccessManager;

namespace dd {

/// Posts one line of text, with no link and no button. It follows no redirect, and reads nothing of the
/// answer but its status. A failure names the host alone, since the rest of such an address is a secret.
void postToWebhook(QNetworkAccessManager &network, const AwaySettings &settings, const QString &text,
                   const std::function<void(const Result<> &)> &done);

} // namespace dd
