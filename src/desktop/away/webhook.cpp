#include "desktop/away/webhook.h"

#include "base/files.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace dd {

namespace {

Result<> outcomeOfPost(const QNetworkReply &reply)
{
    const QString host = reply.url().host();
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status / 100 == 2)
        return {};
    if (status == 429 || status >= 500)
        return fail(ErrorCode::ServerError,
                    Msg::tr("%1 is busy or broken: it answered with status %2.").arg(host).arg(status));
    if (status != 0)
        return fail(ErrorCode::BadUrl,
                    Msg::tr("%1 refused the message with status %2.").arg(host).arg(status),
                    Msg::tr("Check the address, and which kind of service it is."));
    if (reply.error() == QNetworkReply::SslHandshakeFailedError)
        return fail(ErrorCode::Tls, Msg::tr("No secure connection to %1 could be made.").arg(host),
                    Msg::tr("Check the address, and its certificate."));
    return fail(ErrorCode::Unreachable, Msg::tr("%1 could not be reached.").arg(host),
                Msg::tr("Check the address and the network."));
}

} // namespace

void postToWebhook(QNetworkAccessManager &network, const AwaySettings &settings, const QString &text,
                   const std::function<void(const Result<> &)> &done)
{
    QNetworkRequest request(settings.address);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setHeader(QNetworkRequest::ContentTypeHeader,
                      settings.isSlack ? "application/json" : "text/plain; charset=utf-8");
    if (!settings.isSlack)
        request.setRawHeader("Title", "Deaddrop");
    // To Slack, these three would make a project's name a link or a mention.
    const QString escaped = QString(text).replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;");
    QNetworkReply *reply = network.post(
        request,
        settings.isSlack ? compactJson(QJsonObject{{"text", escaped}, {"mrkdwn", false}}) : text.toUtf8());
    QTimer::singleShot(std::chrono::seconds(15), reply, &QNetworkReply::abort);
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] { reply->readAll(); });
    QObject::connect(reply, &QNetworkReply::finished, &network, [reply, done] {
        reply->deleteLater();
        done(outcomeOfPost(*reply));
    });
}

} // namespace dd
