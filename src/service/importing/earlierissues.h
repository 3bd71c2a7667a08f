#pragma once

#include "service/view/origins.h"

namespace dd {

/// An issue that is here already, with what imports have last said of it. What it has besides, people have
/// changed here.
struct EarlierIssue {
    struct Labelling {
        EntityKind kind = EntityKind::Tag;
        std::string_view id;
        /// Whether it was an import that last put it on or took it off.
        bool isImports = false;
    };

    const Node *node = nullptr;
    /// Blank for an issue that was filed here.
    ImportOrigin origin;
    std::string_view title, description, lane;
    /// Whether someone has closed or reopened it since an import last placed it.
    bool isDecidedHere = false;
    std::vector<Labelling> labels;
};

/// Every issue, deleted ones too, of the board on which imports are planned. That has what policy holds back.
std::vector<EarlierIssue> earlierIssuesOf(Session &session);

} // namespace dd
