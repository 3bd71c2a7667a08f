#pragma once

#include "board/fields.h"
#include "board/queries.h"
#include "board/search.h"
#include "reading/links.h"
#include "reading/progress.h"
#include "reading/trustlevel.h"

namespace dd {

/// Who wrote a line and when, as far as the reader can tell.
struct Provenance {
    Trust trust = Trust::Unverified;
    QString author;
    /// Whether a seal proves the author.
    bool isProven = false;
    std::int64_t time = 0;
    /// Whether it is from a person's import that has not been adopted.
    bool awaitsAdoption = false;
};

enum class ClaimState : std::uint8_t { None, Confirmed, Provisional, Stale };

/// Who has claimed an issue.
struct Holding {
    QString holder;
    ClaimState claim = ClaimState::None;

    bool operator==(const Holding &) const = default;
};

/// The first issues of a lane, and how many it has in all.
struct LaneStart {
    Nodes issues;
    std::size_t total = 0;
};

/// One board, and who said what on it. Every read in this library takes a Reader and can reach nothing else,
/// so it tells no more than the Reader that it is given. A gatekeeper is given a ClearedReader, and everyone
/// else a SharedReader. A Reader is valid until its session refreshes.
class Reader
{
public:
    virtual ~Reader() = default;

    virtual const Board &board() const = 0;
    virtual Provenance provenanceOf(const Event &event) const = 0;
    /// As in `provenanceOf`, but quicker.
    virtual Trust trustOf(const Event &event) const = 0;
    /// When a line wrote an issue or a comment.
    virtual std::int64_t timeOfCreation(const Event &creation) const = 0;
    /// When an issue came into its lane.
    virtual std::int64_t timeOfEntry(const Node &issue) const { return provenanceOf(*issue.entered).time; }
    /// What an imported issue is called in the tracker that it came from, and was called there before.
    virtual QStringList oldKeysOf(const Node & /*issue*/) const { return {}; }
    /// Whether an issue is from a person's import that has not been adopted.
    virtual bool awaitsAdoption(const Node & /*issue*/) const { return false; }
    /// Whether a link leads from a finished issue of such an import, and so holds nothing up.
    virtual bool waitsWithFinishedImport(const Link & /*link*/) const { return false; }
    /// What replies call the thing with this id, and a comment on this issue.
    virtual QString idOf(std::string_view id) const = 0;
    virtual QString commentIdOf(const Node &issue, std::string_view comment) const = 0;
    virtual const LinkIndex &links() const = 0;
    virtual const FieldIndex &fields() const = 0;
    /// The name of whoever is reading.
    virtual QString self() const = 0;
    /// The time that it reads the board at.
    virtual std::int64_t now() const = 0;
    /// Caught up with `board`.
    virtual const SearchIndex &searchIndex(SearchIndex::Scope scope) const = 0;

    /// The reader from which orders' terms are read: that of the cleared board, for everyone. In a project
    /// with no gate it is this one.
    virtual const Reader &terms() const { return *this; }
    /// Whether a person or the gatekeeper filed the issue, or it is in the baseline, or a person has adopted
    /// it.
    virtual bool isOrder(const Node &issue) const = 0;
    /// Whether an assignee is on the issue only by having claimed it, which reserves nothing.
    virtual bool isByClaim(const Node &issue, const Label &assignee) const = 0;
    /// What this reader may know of an order's progress since it was last sent back.
    virtual std::optional<Progress> progressOf(const Node &issue) const = 0;
    /// These two know of nothing unless a reader has more to tell.
    virtual Holding holdingOf(const Node & /*issue*/) const { return {}; }
    virtual const CrossLinks &crossLinks() const;
    /// It has at least `count` issues if the lane does. Those after them may have gaps.
    virtual LaneStart startOf(const Node &lane, std::size_t count) const;

    /// The weakest trust in an issue's creation, title and description.
    Trust trustOfIssue(const Node &issue) const;
    /// The links to and from an issue whose other end is a visible issue.
    std::vector<const Link *> linksOf(const Node &issue) const;
};

} // namespace dd
