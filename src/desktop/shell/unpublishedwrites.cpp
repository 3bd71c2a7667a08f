#include "desktop/shell/unpublishedwrites.h"

#include "desktop/binding/values.h"

namespace dd {

void UnpublishedWrites::follow()
{
    if (!isActive())
        return m_writes.pause();
    m_writes.follow(project(), [](Session &session) {
        std::vector<UnpublishedWrite> writes = listUnpublished(session);
        std::ranges::reverse(writes);
        std::ranges::stable_partition(writes, &UnpublishedWrite::looksSecret);
        writes.resize(std::min<std::size_t>(writes.size(), 100));
        return writes;
    });
}

QList<UnpublishedValue> UnpublishedWrites::writes() const
{
    return valuesOf<UnpublishedValue>(*m_writes);
}

void UnpublishedWrites::discard(const QString &id)
{
    m_changing->run(project(),
                    [id](Session &session) { return discardUnpublished(session, id.toStdString()); });
}

void UnpublishedWrites::reword(const QString &id, const QString &text)
{
    m_changing->run(project(), [id, text](Session &session) {
        return rewordUnpublished(session, id.toStdString(), text.toStdString());
    });
}

} // namespace dd
