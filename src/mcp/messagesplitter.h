#pragma once

#include <QJsonValue>

#include <string>
#include <vector>

namespace dd {

/// Cuts a stream of bytes into JSON messages, one to a line. It stops buffering a line that is over the size
/// limit, so no input can exhaust memory.
class MessageSplitter
{
public:
    /// One line of input. `value` is set only if its kind is `Json`.
    struct Message {
        enum Kind : std::uint8_t { Json, NotJson, TooLarge };
        Kind kind = Json;
        QJsonValue value;
    };

    /// Takes more bytes, and returns the messages that they complete.
    std::vector<Message> feed(std::string_view bytes);

private:
    std::string m_line;
};

} // namespace dd
