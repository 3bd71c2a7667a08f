#include "mcp/messagesplitter.h"

#include "base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd {

std::vector<MessageSplitter::Message> MessageSplitter::feed(std::string_view bytes)
{
    constexpr std::size_t LargestMessage = std::size_t(4) << 20;
    std::vector<Message> messages;
    for (const char c : bytes) {
        if (c != '\n') {
            if (m_line.size() <= LargestMessage)
                m_line += c;
            continue;
        }
        if (m_line.size() > LargestMessage) {
            messages.push_back({Message::TooLarge});
        } else if (const std::string_view text = trimmed(m_line); !text.empty()) {
            // Wrapped, since Qt parses only objects and lists, and any other value is a bad request, not bad
            // JSON.
            const QJsonArray parsed = QJsonDocument::fromJson('[' + toByteArray(text) + ']').array();
            messages.push_back(parsed.size() == 1 ? Message{Message::Json, parsed.first()}
                                                  : Message{Message::NotJson});
        }
        m_line.clear();
    }
    return messages;
}

} // namespace dd
