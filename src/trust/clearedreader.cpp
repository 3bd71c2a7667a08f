#include "trust/clearedreader.h"

#include "base/text.h"
#include "board/criteria.h"
#include "board/memory.h"
#include "log/ids.h"
#include "reading/terms.h"
#include "trust/issuerecords.h"

namespace dd {

Trust ClearedReader::trustOf(const Event &event) const
{
    // Only the gatekeeper's own drafts are on its board without having been cleared.
    return std::max(m_projection.cleared().lineTrustOf(event.digest()).trust, Trust::Agent);
}

Provenance ClearedReader::provenanceOf(const Event &event) const
{
    const ClearedView &cleared = m_projection.cleared();
    if (!cleared.hasApplied(event.digest()))
        return {Trust::Agent, m_gatekeeper, false, m_now};
    const LineTrust line = cleared.lineTrustOf(event.digest());
    const Label *contributor = line.author ? nullptr : board().contributors.find(line.baselineActor);
    const QString author = line.author   ? qs(line.author->name)
                           : contributor ? qs(contributor->name)
                                         : QStringLiteral("unknown");
    return {line.trust, author, line.author != nullptr, cleared.timeOf(event.digest())};
}

std::int64_t ClearedReader::timeOfCreation(const Event &creation) const
{
    const ClearedView &cleared = m_projection.cleared();
    return cleared.hasApplied(creation.digest()) ? cleared.timeOf(creation.digest()) : m_now;
}

QString ClearedReader::idOf(std::string_view id) const
{
    return qs(refOf(id));
}

QString ClearedReader::commentIdOf(const Node &issue, std::string_view comment) const
{
    const auto position = std::ranges::find(issue.comments, board().comments.indexOf(comment));
    return qs(refOf(issue.id)) + u'-' + QString::number(position - issue.comments.begin() + 1);
}

const LinkIndex &ClearedReader::links() const
{
    const LinkIndex &cleared = m_projection.cleared().records().links();
    if (m_drafted && !m_draftedLinks) {
        m_draftedLinks.emplace(&cleared);
        for (const Link &link : m_drafted->links())
            m_draftedLinks->put(link);
    }
    return m_draftedLinks ? *m_draftedLinks : cleared;
}

const FieldIndex &ClearedReader::fields() const
{
    const FieldIndex &cleared = m_projection.cleared().records().fields();
    if (m_drafted && !m_draftedFields)
        m_draftedFields.emplace(&cleared).set(m_drafted->fields());
    return m_draftedFields ? *m_draftedFields : cleared;
}

const SearchIndex &ClearedReader::searchIndex(SearchIndex::Scope scope) const
{
    SearchIndex &index = m_caches.searches[scope];
    index.update(m_projection.cleared().board(), scope, m_projection.version());
    return index;
}

bool ClearedReader::isOrder(const Node &issue) const
{
    const ClearedView &cleared = m_projection.cleared();
    const Node *same = cleared.board().node(issue.id);
    return same ? cleared.isOrder(*same) : m_drafted && !isNote(board(), issue);
}

bool ClearedReader::isByClaim(const Node &issue, const Label &assignee) const
{
    return contains(m_projection.cleared().orders().of(issue.id).byClaim, assignee.id);
}

const Mandate *ClearedReader::mandateOn(const Node &issue) const
{
    const OrderState &state = m_projection.cleared().orders().of(issue.id);
    return state.mandate && isOrder(issue) && state.mandatedTerms == Terms::of(*this, issue).digest()
               ? state.mandate
               : nullptr;
}

std::vector<const AdmittedPiece *> ClearedReader::admittedOn(const Node &issue) const
{
    std::vector<const AdmittedPiece *> pieces;
    if (const auto admitted = m_caches.admitted.find(issue.id); admitted != m_caches.admitted.end()) {
        for (const AdmittedPiece &piece : admitted->second) {
            if (piece.round == m_projection.cleared().orders().of(issue.id).round &&
                !m_projection.clearance().exclusionOf(piece.record))
                pieces.push_back(&piece);
        }
    }
    return pieces;
}

std::optional<Progress> ClearedReader::progressOf(const Node &issue) const
{
    const std::optional<Progress> &cleared = m_projection.cleared().orders().of(issue.id).result;
    const std::vector<const AdmittedPiece *> admitted = admittedOn(issue);
    if (!cleared && admitted.empty())
        return std::nullopt;
    const auto criteria = static_cast<std::size_t>(criteriaIn(issue.description).size());
    Progress progress = (cleared ? *cleared : admitted.back()->progress).upTo(criteria);
    const Mandate *mandate = mandateOn(issue);
    progress.unblocks = mandate && mandate->lastsAt(m_now) &&
                        progress.meetsAll(cleared ? criteria : std::min(criteria, MostCriteriaInAPiece));
    return progress;
}

} // namespace dd
