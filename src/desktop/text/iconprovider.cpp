#include "desktop/text/iconprovider.h"

#include "base/files.h"

#include <QPainter>
#include <QSvgRenderer>

namespace dd {

namespace {

QImage rendered(const QByteArray &svg, int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(svg).render(&painter);
    return image;
}

} // namespace

IconProvider::IconProvider() : QQuickImageProvider(Image), m_paths(readJsonFile(":/icons.json")) {}

QImage IconProvider::logo(int side)
{
    return rendered(readSmallFile(":/deaddrop.svg"), side);
}

QImage IconProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    const int side = std::max(requestedSize.width(), 1);
    *size = {side, side};
    if (id == "logo")
        return logo(side);
    const QString path = m_paths.value(id.section(u'/', 0, 0)).toString();
    if (path.isEmpty())
        return {};
    const QString svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="%1" fill="none" )"
        R"(stroke="#%2" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/></svg>)";
    return rendered(svg.arg(path, id.section(u'/', 1)).toUtf8(), side);
}

} // namespace dd
