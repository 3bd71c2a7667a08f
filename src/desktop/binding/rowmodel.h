#pragma once

#include "desktop/binding/listmodel.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dd {

/// A ListModel of JSON objects, for the inbox.
class RowModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its subclasses")

public:
    /// Each member of `blank` is a role, with the value for rows that lack it. The member `keyName`
    /// identifies a row.
    RowModel(QJsonObject blank, QString keyName, QObject *parent = nullptr);

    QHash<int, QByteArray> roleNames() const override;
    void setRows(const QJsonArray &rows);

protected:
    QVariant valueOf(int row, int role) const override;

private:
    QJsonObject m_blank;
    QStringList m_roles;
    QString m_keyName;
};

} // namespace dd
