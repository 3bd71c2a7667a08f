#pragma once

#include "trust/clearedreader.h"

namespace dd {

class SharedReader;

/// The terms of orders for everyone but a gatekeeper: the cleared board, links and fields, with the claims
/// and results of the shared board.
class OrderReader : public ClearedReader
{
public:
    explicit OrderReader(const SharedReader &shared);

    Provenance provenanceOf(const Event &event) const override;
    QString idOf(std::string_view id) const override;
    QString commentIdOf(const Node &issue, std::string_view comment) const override;
    QString self() const override;
    std::optional<Progress> progressOf(const Node &issue) const override;
    /// Nobody frees an order by closing or deleting it on the shared board.
    Holding holdingOf(const Node &issue) const override;
    /// Only those that a person made in this project, since no other can be approved.
    const CrossLinks &crossLinks() const override;

    /// The mandate that an order is running under now, if any.
    const Mandate *runningMandateOn(const Node &issue) const;

private:
    const SharedReader &m_shared;
    mutable std::shared_ptr<const CrossLinks> m_crossLinks;
};

} // namespace dd
