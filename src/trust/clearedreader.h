#pragma once

#include "intent/draft.h"
#include "reading/reader.h"
#include "trust/projection.h"

namespace dd {

/// A piece of progress that a mandate has let through on this machine.
struct AdmittedPiece {
    /// The record that it came in. Only a person's exclusion is ever compared with this.
    Digest record{};
    Progress progress;
    /// The order's round at the time, and the piece's place, which the gatekeeper is not told.
    std::int64_t round = 0, place = 0;
};

/// By issue, in order of admission.
using AdmittedProgress = std::map<std::string, std::vector<AdmittedPiece>, std::less<>>;

/// The Reader that a gatekeeper is given. It answers from the cleared view and the admitted progress, and
/// from nothing else on the branch.
class ClearedReader : public Reader
{
public:
    /// What is worth keeping from one reader to the next, for as long as the projection lives.
    struct Caches {
        std::map<SearchIndex::Scope, SearchIndex> searches;
        /// Left empty in any session but a gatekeeper's.
        AdmittedProgress admitted;
    };

    /// `drafted` is a copy of the cleared board with drafts applied, to read in its place. Those are said to
    /// be by `gatekeeper`, and of the time `now`.
    ClearedReader(const Projection &projection, Caches &caches, QString gatekeeper, std::int64_t now,
                  const DraftPreview *drafted = nullptr)
        : m_projection(projection), m_caches(caches), m_gatekeeper(std::move(gatekeeper)), m_now(now),
          m_drafted(drafted)
    {
    }

    const Board &board() const override
    {
        return m_drafted ? m_drafted->board() : m_projection.cleared().board();
    }
    Provenance provenanceOf(const Event &event) const override;
    Trust trustOf(const Event &event) const override;
    /// When it was cleared, since the time in an id is its author's choice.
    std::int64_t timeOfCreation(const Event &creation) const override;
    /// Refs and numbers, since an id is text that its author chose and that no person has read.
    QString idOf(std::string_view id) const override;
    QString commentIdOf(const Node &issue, std::string_view comment) const override;
    const LinkIndex &links() const override;
    const FieldIndex &fields() const override;
    QString self() const override { return m_gatekeeper; }
    std::int64_t now() const override { return m_now; }
    const SearchIndex &searchIndex(SearchIndex::Scope scope) const override;
    bool isOrder(const Node &issue) const override;
    bool isByClaim(const Node &issue, const Label &assignee) const override;
    std::optional<Progress> progressOf(const Node &issue) const override;

    /// The latest mandate that names an order, if its terms are still the same. It may have ended.
    const Mandate *mandateOn(const Node &issue) const;
    /// The pieces that were admitted for an order in its present round, and that no person has rejected
    /// since.
    std::vector<const AdmittedPiece *> admittedOn(const Node &issue) const;

private:
    const Projection &m_projection;
    Caches &m_caches;
    QString m_gatekeeper;
    std::int64_t m_now;
    const DraftPreview *m_drafted;
    /// With those of the drafts, when first asked for.
    mutable std::optional<LinkIndex> m_draftedLinks;
    mutable std::optional<FieldIndex> m_draftedFields;
};

} // namespace dd
