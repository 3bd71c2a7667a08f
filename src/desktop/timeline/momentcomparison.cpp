#include "desktop/timeline/momentcomparison.h"

namespace dd {

MomentComparison::MomentComparison()
{
    connect(this, &MomentComparison::requestChanged, this, &MomentComparison::refollow);
}

void MomentComparison::follow()
{
    if (!isActive() || m_from.isEmpty())
        return m_differences.pause();
    m_differences.follow(project(), [request = CompareMoments{m_from, m_to}](Session &session) {
        return compareMoments(session, request);
    });
}

QList<DifferenceGroup> MomentComparison::groups() const
{
    QList<DifferenceGroup> groups;
    for (const Difference &difference : *m_differences) {
        QStringList refs;
        std::ranges::transform(difference.issues, std::back_inserter(refs), &Difference::Entry::ref);
        groups << DifferenceGroup{difference.kind, nameOf(difference.kind), difference.count,
                                  valuesOf<DifferingIssue>(difference.issues).mid(0, m_shown),
                                  refs.join(u',')};
    }
    return groups;
}

} // namespace dd
