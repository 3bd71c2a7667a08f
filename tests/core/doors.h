#pragma once

#include "support/world.h"

namespace dd::testing {

/// A gatekeeper's home, with a session that stays open on it.
struct Twin {
    User gatekeeper;
    std::unique_ptr<Session> session;
    /// For the random bytes of a new process. Twins are given the same.
    QString seed;
};

/// One way of asking something as the gatekeeper.
struct Door {
    struct Answer {
        bool worked = false;
        QByteArray bytes;

        bool operator==(const Answer &) const = default;
    };

    std::string name;
    std::vector<Param> params;
    /// Whether a gatekeeper may use it.
    bool admits = true;
    std::function<Answer(Twin &, const QJsonObject &arguments)> knock;
};

inline constexpr std::int64_t TwinsTime = 1'900'000'000'000;

/// Every operation and every tool of the gatekeeper's, called on the open session.
std::vector<Door> doorsInProcess();
/// The same through the real program: its command line, in JSON and for a person, and its MCP server. The
/// answer is all that the process printed, and its exit status.
std::vector<Door> doorsOfTheProgram();

} // namespace dd::testing
