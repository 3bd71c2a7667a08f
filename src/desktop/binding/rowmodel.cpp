#include "desktop/binding/rowmodel.h"

namespace dd {

RowModel::RowModel(QJsonObject blank, QString keyName, QObject *parent)
    : ListModel(parent), m_blank(std::move(blank)), m_roles(m_blank.keys()), m_keyName(std::move(keyName))
{
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> names{{KeyRole, "key"}};
    for (int i = 0; i < m_roles.size(); ++i)
        names[FirstRole + i] = m_roles[i].toUtf8();
    return names;
}

QVariant RowModel::valueOf(int row, int role) const
{
    const QString name = m_roles.value(role - FirstRole);
    const QJsonValue value = itemAt<QJsonObject>(row)[name];
    return (value.isUndefined() || value.isNull() ? m_blank[name] : value).toVariant();
}

void RowModel::setRows(const QJsonArray &rows)
{
    std::vector<QJsonObject> objects;
    for (const auto &row : rows)
        objects.push_back(row.toObject());
    setItems(objects, [this](const QJsonObject &row) { return row[m_keyName].toString(); });
}

} // namespace dd
