#pragma once

#include "trust/clearance.h"

#include <deque>

namespace dd {

/// One run of `import`, as whoever ran it has signed it.
struct ImportRun {
    const Record *record = nullptr;
    /// Null if no member signed it.
    const Member *signer = nullptr;
    std::string file, format;
    /// Of the file's bytes.
    Digest digest{};
    /// How many issues it filed, and how many it changed.
    std::int64_t created = 0, updated = 0;
    /// For a person's: the first of the runs that are decided together, because one links to or changes what
    /// another left waiting. Null for anyone else's.
    const ImportRun *review = nullptr;
};

/// Which import wrote which line. An import's lines are sealed by nobody, since a person's seal would clear
/// them. Its `import` records list them instead, so that no other line can pass for one of a person's import.
class ImportBook
{
public:
    /// Catches up with the ledger. Pointers to runs last until it gains an `import` record, or the
    /// clearance's generation changes.
    void update(const Ledger &ledger, const Clearance &clearance);

    /// Null if no import lists the line.
    const ImportRun *runOf(const Digest &line) const
    {
        return m_runs.empty() ? nullptr : valueOr(m_byLine, line);
    }
    /// Null unless a person's import lists it.
    const ImportRun *reviewOf(const Digest &line) const;
    /// Whether a link or a field is from an import, even one of version 0.1.0, which listed no lines.
    bool hasWritten(const Record &record) const;
    const std::deque<ImportRun> &runs() const { return m_runs; }
    bool hasReviews() const { return std::ranges::any_of(m_runs, &ImportRun::review); }

private:
    void join(ImportRun &run, const ImportRun &earlier);

    std::pair<std::size_t, std::uint64_t> m_version;
    std::deque<ImportRun> m_runs;
    HashMap<Digest, const ImportRun *> m_byLine;
    HashSet<PublicKey> m_oldKeys;
};

} // namespace dd
