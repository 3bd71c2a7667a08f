#include "desktop/issue/attachmentimage.h"

#include "desktop/project/workspace.h"
#include "service/issues/attachments.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace dd {

namespace {

Result<QImage> decodedImage(QByteArray bytes)
{
    constexpr int MostMebibytes = 64;
    QImageReader::setAllocationLimit(MostMebibytes);
    QBuffer buffer(&bytes);
    // By its first bytes, as the store checked them, so that no other decoder is tried.
    QImageReader reader(&buffer, bytes.startsWith("GIF")    ? "gif"
                                 : bytes.startsWith("RIFF") ? "webp"
                                 : bytes.startsWith('\xff') ? "jpeg"
                                                            : "png");
    reader.setAutoDetectImageFormat(false);
    const QImage image = reader.read();
    return image.isNull() ? fail(ErrorCode::BadAttachment, Msg::tr("The image cannot be shown."))
                          : Result<QImage>(image);
}

} // namespace

void AttachmentImage::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(this, &AttachmentImage::attachmentChanged, this, &AttachmentImage::load);
    load();
}

void AttachmentImage::load()
{
    if (!m_project || m_id.isEmpty())
        return;
    m_project->ask<QByteArray>(
        this, [id = m_id.toStdString()](Session &session) { return attachedBytes(session, id); },
        [this](const Result<QByteArray> &bytes) {
            Workspace::of(this)->sideWorker().post(
                this, [bytes] { return bytes.and_then(decodedImage); },
                [this](const Result<QImage> &image) {
                    m_image = image.value_or(QImage());
                    m_error = image ? QString() : image.error().text();
                    setImplicitSize(m_image.width(), m_image.height());
                    Q_EMIT loaded();
                    update();
                });
        });
}

void AttachmentImage::paint(QPainter *painter)
{
    QRectF place({}, QSizeF(m_image.size()).scaled(size().boundedTo(m_image.size()), Qt::KeepAspectRatio));
    place.moveCenter(boundingRect().center());
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(place, m_image);
}

} // namespace dd
