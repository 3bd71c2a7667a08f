#pragma once

#include "service/session/session.h"

#include <QStringList>

namespace dd {

struct ImportIssues {
    QString file;
    /// Where open issues go. By default that is the first lane.
    std::optional<std::string> lane;
    /// Whether only to say what would be imported.
    bool preview = false;

    bool operator==(const ImportIssues &) const = default;
};

struct Imported {
    struct Sample {
        /// Its key in the other tracker, its title, and its state and tags there.
        QString key, title, state;

        bool operator==(const Sample &) const = default;
    };

    QString format;
    int created = 0, skipped = 0, links = 0;
    QStringList warnings;
    /// The first few, in a preview.
    std::vector<Sample> samples;

    bool operator==(const Imported &) const = default;
};

/// Brings in another tracker's issues. Nobody seals them, so none is cleared for the gatekeeper.
Result<Imported> importIssues(Session &session, const ImportIssues &request);

} // namespace dd
