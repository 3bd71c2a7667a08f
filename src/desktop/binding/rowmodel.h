#pragma once

#include <QAbstractListModel>
#include <QJsonArray>
#include <QJsonObject>
#include <QQmlEngine>

#include <vector>

namespace dd {

/// A list of JSON objects that changes by inserts, removals, moves and `dataChanged`, never by a reset, so
/// that a sync leaves selection, scroll position and drafts alone. Lives on the UI thread.
class RowModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its subclasses")
    Q_PROPERTY(int count READ count NOTIFY rowsChanged)

public:
    /// Each member of `blank` is a role, with the value for rows that lack it. The member `keyName`
    /// identifies a row, and is the role `key`.
    RowModel(QJsonObject blank, QString keyName, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int count() const { return static_cast<int>(m_rows.size()); }
    /// -1 if no row has the key.
    Q_INVOKABLE int indexOf(const QString &key) const;
    Q_INVOKABLE QString keyAt(int row) const;
    void setRows(const QJsonArray &rows);

Q_SIGNALS:
    /// After any update that changed something.
    void rowsChanged();

protected:
    struct Row {
        QString key;
        QJsonObject fields;
    };
    const std::vector<Row> &rows() const { return m_rows; }

private:
    bool removeMissing(const std::vector<Row> &wanted);
    bool place(const std::vector<Row> &wanted);

    QJsonObject m_blank;
    QStringList m_roles;
    QString m_keyName;
    std::vector<Row> m_rows;
};

} // namespace dd
