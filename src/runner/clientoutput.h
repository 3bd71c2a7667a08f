#pragma once

#include "service/claims/usage.h"

#include <QJsonObject>

namespace dd {

/// One line of a client's output, if it is an event in the JSON form of Claude Code, Codex, Gemini CLI or
/// opencode.
struct ClientEvent {
    /// What it adds to the cost.
    Usage usage;
    /// What a person would want to read of it. Often nothing.
    QStringList words;

    static std::optional<ClientEvent> read(const QByteArray &line);
};

} // namespace dd
