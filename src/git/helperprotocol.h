#pragma once

#include "base/text.h"
#include "git/helper.h"

#include <QDataStream>

/// Serialisation shared by the helper process and its caller. The request goes to the helper's standard
/// input. Its standard output is the files' contents, then an index that says where each lies, then the
/// offset of that index.
namespace dd {

inline QDataStream &operator<<(QDataStream &stream, const std::string &bytes)
{
    return stream << toByteArray(bytes);
}

inline QDataStream &operator>>(QDataStream &stream, std::string &bytes)
{
    QByteArray read;
    stream >> read;
    bytes = read.toStdString();
    return stream;
}

/// Reads the next value from a stream.
template <class T>
T take(QDataStream &stream)
{
    T value{};
    stream >> value;
    return value;
}

} // namespace dd
