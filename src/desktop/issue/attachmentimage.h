#pragma once

#include "desktop/project/project.h"

#include <QImage>
#include <QQuickPaintedItem>

namespace dd {

/// Draws an attachment, whose bytes come from the store and are decoded off the UI thread. It is the only way
/// in which anything that others wrote becomes a picture.
class AttachmentImage : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Project *project MEMBER m_project NOTIFY attachmentChanged REQUIRED)
    Q_PROPERTY(QString attachment MEMBER m_id NOTIFY attachmentChanged)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY loaded)

public:
    void paint(QPainter *painter) override;

Q_SIGNALS:
    void attachmentChanged();
    void loaded();

protected:
    void componentComplete() override;

private:
    void load();

    Project *m_project = nullptr;
    QString m_id, m_error;
    QImage m_image;
};

} // namespace dd
