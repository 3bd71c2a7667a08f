#pragma once

#include <QJsonValue>

#include <string>
#include <vector>

namespace dd {

/// Cuts a stream of bytes into messages, one to a line, and never holds more than the largest allowed.
class MessageSplitter
{
public:
    struct Message {
        enum Kind : std::uint8_t { Json, NotJson, TooLarge };
        Kind kind = Json;
        QJsonValue value;
    };

    /// The messages that these bytes complete.
    std::vector<Message> feed(std::string_view bytes);

private:
    std::string m_line;
};

} // namespace dd
