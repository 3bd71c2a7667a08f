#include "store/bookmark.h"

#include "base/sectionfile.h"
#include "base/text.h"

#include <QDataStream>

namespace dd {

namespace {

constexpr std::array BookmarkNumbers{&Bookmark::size,    &Bookmark::frameAt,    &Bookmark::frameChecksum,
                                     &Bookmark::merges,  &Bookmark::damage,     &Bookmark::events,
                                     &Bookmark::records, &Bookmark::unpublished};

} // namespace

QByteArray Bookmark::bytes() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const auto number : BookmarkNumbers)
        stream << quint64(this->*number);
    QByteArrayList names;
    std::ranges::transform(paths, std::back_inserter(names), toByteArray);
    stream << names << toByteArray(rawBytes<LinePlace>(notes));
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
    QByteArray notes;
    stream >> names >> notes;
    std::ranges::transform(names, std::back_inserter(bookmark.paths), &QByteArray::toStdString);
    bookmark.notes.resize(static_cast<std::size_t>(notes.size()) / sizeof(LinePlace));
    viewOf(notes).copy(reinterpret_cast<char *>(bookmark.notes.data()),
                       bookmark.notes.size() * sizeof(LinePlace));
    return stream.status() == QDataStream::Ok ? std::optional(std::move(bookmark)) : std::nullopt;
}

} // namespace dd
