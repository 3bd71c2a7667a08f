#pragma once

#include "reading/reader.h"

#include <functional>

namespace dd {

/// Something that has happened which an identity should hear of. Each kind fills in the parts that apply to
/// it.
struct Arrival {
    /// An event's action, or words such as "approved" and "draft rejected".
    QString kind;
    /// A relay's id, and an issue's ref and title.
    std::optional<QString> id, issue, title;
    std::optional<QString> author, text;
    std::optional<Trust> trust;
    std::optional<Progress> progress;
    /// For a decision: the refs of all the issues that it was about, and its other changes.
    QStringList issues;
    std::vector<Arrival> others;
};

/// All that has ever arrived for an identity, oldest first, whether or not it has been told.
struct ArrivalFeed {
    struct Item {
        /// Stands for the item in the record of what has been told.
        Digest digest{};
        std::int64_t time = 0;
        /// Most have been told already, so only the new ones are put into words.
        std::function<Arrival()> describe;
        /// Whether to pass over it if something else on its issue is told at the same time.
        bool isReminder = false;
    };

    /// The time of an item that is told however late its identity first waits.
    static constexpr std::int64_t Standing = std::numeric_limits<std::int64_t>::max();

    std::vector<Item> items;
    /// When the identity last wrote. Its first wait starts from there.
    std::int64_t lastOwnWrite = 0;
};

/// What a wait ends with. It has timed out if nothing arrived.
struct Arrivals {
    std::vector<Arrival> arrived;
    /// Why the last sync failed, if it did.
    QString warning;
};

/// The issue that an event is about, if it is on the reader's board.
const Node *visibleIssueOf(const Reader &reader, const Event &event);
/// The item for an event on such an issue. The reader must outlive it.
ArrivalFeed::Item arrivalOf(const Reader &reader, const Event &event, std::int64_t time);

} // namespace dd
