#include "store/bookmark.h"

#include "base/sectionfile.h"
#include "base/text.h"

#include <QDataStream>

namespace dd {

namespace {

constexpr std::array BookmarkNumbers{&Bookmark::size,   &Bookmark::frameAt, &Bookmark::frameChecksum,
                                     &Bookmark::merges, &Bookmark::damage,  &Bookmark::events,
                                     &Bookmark::records};
constexpr std::array BookmarkPlaces{&Bookmark::notes, &Bookmark::written, &Bookmark::lost};

} // namespace

QByteArray Bookmark::bytes() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const auto number : BookmarkNumbers)
        stream << quint64(this->*number);
    QByteArrayList names;
    std::ranges::transform(paths, std::back_inserter(names), toByteArray);
    stream << names;
    for (const auto places : BookmarkPlaces)
        stream << toByteArray(rawBytes<LinePlace>(this->*places));
    return bytes;
}

std::optional<Bookmark> Bookmark::parse(std::string_view bytes)
{
    Bookmark bookmark;
    QDataStream stream(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    for (const auto number : BookmarkNumbers) {
        quint64 value = 0;
        stream >> value;
        bookmark.*number = value;
    }
    QByteArrayList names;
    stream >> names;
    std::ranges::transform(names, std::back_inserter(bookmark.paths), &QByteArray::toStdString);
    for (const auto member : BookmarkPlaces) {
        QByteArray bytesOfPlaces;
        stream >> bytesOfPlaces;
        std::vector<LinePlace> &places = bookmark.*member;
        places.resize(static_cast<std::size_t>(bytesOfPlaces.size()) / sizeof(LinePlace));
        viewOf(bytesOfPlaces)
            .copy(reinterpret_cast<char *>(places.data()), places.size() * sizeof(LinePlace));
    }
    return stream.status() == QDataStream::Ok ? std::optional(std::move(bookmark)) : std::nullopt;
}

} // namespace dd
