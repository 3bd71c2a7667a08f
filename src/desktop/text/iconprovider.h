#pragma once

#include <QJsonObject>
#include <QQuickImageProvider>

namespace dd {

/// Draws our line icons for `image://icon/NAME/RRGGBB`, and the logo for `image://icon/logo`.
class IconProvider : public QQuickImageProvider
{
public:
    IconProvider();

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
    static QImage logo(int side);

private:
    QJsonObject m_paths;
};

} // namespace dd
