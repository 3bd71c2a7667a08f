#include "desktop/binding/rowmodel.h"

#include <QSet>

namespace dd {

namespace {
constexpr int KeyRole = Qt::UserRole;
} // namespace

RowModel::RowModel(QJsonObject blank, QString keyName, QObject *parent)
    : QAbstractListModel(parent), m_blank(std::move(blank)), m_roles(m_blank.keys()),
      m_keyName(std::move(keyName))
{
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> names{{KeyRole, "key"}};
    for (int i = 0; i < m_roles.size(); ++i)
        names[KeyRole + 1 + i] = m_roles[i].toUtf8();
    return names;
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= count() || role < KeyRole || role > KeyRole + m_roles.size())
        return {};
    const Row &row = m_rows[static_cast<std::size_t>(index.row())];
    if (role == KeyRole)
        return row.key;
    const QString &name = m_roles[role - KeyRole - 1];
    const QJsonValue value = row.fields[name];
    return (value.isUndefined() || value.isNull() ? m_blank[name] : value).toVariant();
}

int RowModel::indexOf(const QString &key) const
{
    const auto found = std::ranges::find(m_rows, key, &Row::key);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QString RowModel::keyAt(int row) const
{
    return row < 0 || row >= count() ? QString() : m_rows[static_cast<std::size_t>(row)].key;
}

void RowModel::setRows(const QJsonArray &rows)
{
    std::vector<Row> wanted;
    QSet<QString> keys;
    for (const auto &value : rows) {
        Row row{{}, value.toObject()};
        row.key = row.fields.value(m_keyName).toString();
        if (!keys.contains(row.key)) {
            keys.insert(row.key);
            wanted.push_back(std::move(row));
        }
    }
    const bool removed = removeMissing(wanted);
    if (place(wanted) || removed)
        Q_EMIT rowsChanged();
}

bool RowModel::removeMissing(const std::vector<Row> &wanted)
{
    QSet<QString> keys;
    for (const Row &row : wanted)
        keys.insert(row.key);
    const int before = count();
    for (int last = count() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !keys.contains(keyAt(first - 1)))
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

bool RowModel::place(const std::vector<Row> &wanted)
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
        if (here->fields != next->fields) {
            here->fields = next->fields;
            Q_EMIT dataChanged(index(at), index(at));
            changed = true;
        }
        ++next;
    }
    return changed;
}

} // namespace dd
