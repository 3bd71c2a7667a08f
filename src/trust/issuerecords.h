#pragma once

#include "board/fields.h"
#include "board/link.h"
#include "intent/intent.h"
#include "reading/changes.h"
#include "trust/record.h"

namespace dd {

/// A signed record that says one thing about an issue which Epiq's events cannot, such as a link. It passes
/// the gate as an event does: it is part of its author's relay on that issue, and reaches the cleared view
/// once a person signs or approves it. A new kind needs the trait BelongsToIssue and a row in
/// issuerecords.cpp.
struct IssueRecord {
    RecordKind kind = RecordKind::Unknown;
    /// For a target date, the goal.
    std::string issue;
    /// Which thing about the issue it sets. For a link, that is the link's kind.
    std::string aspect;
    /// A second issue that it names, or nothing.
    std::string other;
    /// What it sets the aspect to. Empty takes it away.
    std::string value;
    /// What its author called another project that it names.
    std::string label;
    /// Null until it is signed.
    const Record *record = nullptr;

    /// Nothing unless the record is of such a kind and well formed.
    static std::optional<IssueRecord> read(const Record &record);
    static IssueRecord of(const Link &link);
    static IssueRecord of(const FieldValue &field);
    /// Those that a planned intent calls for.
    static std::vector<IssueRecord> allOf(const Intent &intent);

    JsonWriter body() const;
    /// The same for two records of which the later overwrites the earlier.
    std::string key() const;
    /// Whether it names an issue of another project. Such a record never reaches the gatekeeper.
    bool isForeign() const { return projectOf(issue) || projectOf(other); }
    std::optional<Link> link() const;
    std::optional<FieldValue> field() const;
    bool isAboutGoal() const { return kind == RecordKind::Field && aspect == nameOf(FieldName::Target); }
};

/// In words, as for an event.
Change describeIssueRecord(const IssueRecord &record, const Board &board, const Board *earlier = nullptr);

} // namespace dd
