#include "trust/clearedreader.h"

#include "base/text.h"
#include "log/ids.h"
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

const ClearedReader::Caches &ClearedReader::currentCaches() const
{
    const Records &records = m_projection.cleared().issueRecords();
    if (const std::pair version(m_projection.clearance().generation(), records.size());
        std::exchange(m_caches.recordsVersion, version) != version) {
        const std::vector<IssueRecord> latest = latestIssueRecords(records);
        m_caches.links = LinkIndex(linksAmong(latest));
        m_caches.fields = fieldsAmong(latest);
    }
    return m_caches;
}

const LinkIndex &ClearedReader::links() const
{
    if (!m_drafted || m_drafted->links().empty())
        return currentCaches().links;
    if (!m_draftedLinks)
        m_draftedLinks = currentCaches().links.with(m_drafted->links());
    return *m_draftedLinks;
}

const FieldIndex &ClearedReader::fields() const
{
    if (!m_drafted || m_drafted->fields().empty())
        return currentCaches().fields;
    if (!m_draftedFields)
        m_draftedFields.emplace(currentCaches().fields).set(m_drafted->fields());
    return *m_draftedFields;
}

const SearchIndex &ClearedReader::searchIndex() const
{
    m_caches.search.update(m_projection.log(), m_projection.cleared().board(), m_projection.version());
    return m_caches.search;
}

} // namespace dd
