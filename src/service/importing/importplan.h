#pragma once

#include "board/planner.h"
#include "service/session/session.h"
#include "trust/issuerecords.h"

namespace dd {

/// What an import is going to write. Its events are in the importer's name, and nobody seals them.
struct ImportPlan {
    explicit ImportPlan(Session &session);
    ImportPlan(const ImportPlan &) = delete;
    ImportPlan &operator=(const ImportPlan &) = delete;
    ~ImportPlan() = default;

    const Projection &projection;
    /// With what policy holds back, so that nothing is imported twice.
    const Board &board;
    std::int64_t now;
    /// Whether it will wait as one review, as a person's import does behind a gate.
    bool isReviewed;
    EventWriter events;
    Planner planner;
    /// Links and fields.
    std::vector<IssueRecord> records;
    /// By the name of each file.
    std::map<std::string, std::string> images;
    /// Others' unapproved lines that say no more than the file does, such as a tag's name.
    std::vector<Digest> borrowed;
    /// The waiting imports whose lanes it uses.
    std::vector<Digest> joins;

    /// An id with that time, as far as it is believable.
    std::string idFor(const QString &identity, std::int64_t time) const;
};

} // namespace dd
