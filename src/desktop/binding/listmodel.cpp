#include "desktop/binding/listmodel.h"

#include <QMetaEnum>
#include <QSet>

namespace dd {

QHash<int, QByteArray> ListModel::roleNames() const
{
    QHash<int, QByteArray> names{{KeyRole, "key"}};
    const QMetaEnum roles = metaObject()->enumerator(metaObject()->indexOfEnumerator("Role"));
    for (int i = 0; i < roles.keyCount(); ++i) {
        const QByteArray name = QByteArray(roles.key(i)).chopped(QByteArrayView("Role").size());
        names[roles.value(i)] = name.first(1).toLower() + name.sliced(1);
    }
    return names;
}

QVariant ListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= count() || role < KeyRole)
        return {};
    return role == KeyRole ? keyAt(index.row()) : valueOf(index.row(), role);
}

int ListModel::indexOf(const QString &key) const
{
    const auto found = std::ranges::find(m_rows, key, &Row::key);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QString ListModel::keyAt(int row) const
{
    return row < 0 || row >= count() ? QString() : m_rows[static_cast<std::size_t>(row)].key;
}

void ListModel::replaceRows(std::vector<Row> wanted, Equality isSame)
{
    QSet<QString> keys;
    std::erase_if(wanted, [&](const Row &row) {
        const qsizetype before = keys.size();
        keys.insert(row.key);
        return keys.size() == before;
    });
    const bool removed = removeRowsWhere([&](const QString &key) { return !keys.contains(key); });
    if (place(wanted, isSame) || removed)
        Q_EMIT rowsChanged();
}

void ListModel::removeRowsWith(const QSet<QString> &keys)
{
    if (removeRowsWhere([&](const QString &key) { return keys.contains(key); }))
        Q_EMIT rowsChanged();
}

bool ListModel::removeRowsWhere(const std::function<bool(const QString &key)> &goes)
{
    const int before = count();
    for (int last = count() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && goes(keyAt(first - 1)))
            --first;
        if (first > last)
            continue;
        beginRemoveRows({}, first, last);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + last + 1);
        endRemoveRows();
        last = first;
    }
    return count() != before;
}

bool ListModel::place(const std::vector<Row> &wanted, Equality isSame)
{
    QSet<QString> present;
    for (const Row &row : m_rows)
        present.insert(row.key);
    bool changed = false;
    for (auto next = wanted.begin(); next != wanted.end();) {
        const auto at = static_cast<int>(next - wanted.begin());
        if (const auto end =
                std::find_if(next, wanted.end(), [&](const Row &row) { return present.contains(row.key); });
            end != next) {
            beginInsertRows({}, at, at + static_cast<int>(end - next) - 1);
            m_rows.insert(m_rows.begin() + at, next, end);
            endInsertRows();
            changed = true;
            next = end;
            continue;
        }
        const auto here = m_rows.begin() + at;
        if (const auto from = std::ranges::find(here, m_rows.end(), next->key, &Row::key); from != here) {
            const auto row = static_cast<int>(from - m_rows.begin());
            beginMoveRows({}, row, row, {}, at);
            std::rotate(here, from, from + 1);
            endMoveRows();
            changed = true;
        }
        if (!isSame(here->item, next->item)) {
            here->item = next->item;
            Q_EMIT dataChanged(index(at), index(at));
            changed = true;
        }
        ++next;
    }
    return changed;
}

} // namespace dd
