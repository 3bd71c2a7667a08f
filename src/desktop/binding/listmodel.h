#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <any>
#include <functional>

namespace dd {

/// A list that changes by inserts, removals, moves and `dataChanged`, never by a reset, so that a sync leaves
/// selection, scroll position and drafts alone. Lives on the UI thread.
///
/// A subclass declares `enum Role { TitleRole = FirstRole, … }` with Q_ENUM, from which the role `title` gets
/// its name, and answers for each in `valueOf`. Every row also has the role `key`.
class ListModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its subclasses")
    Q_PROPERTY(int count READ count NOTIFY rowsChanged)

public:
    static constexpr int KeyRole = Qt::UserRole, FirstRole = KeyRole + 1;

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int count() const { return static_cast<int>(m_rows.size()); }
    /// -1 if no row has the key.
    Q_INVOKABLE int indexOf(const QString &key) const;
    /// Empty if there is no such row.
    Q_INVOKABLE QString keyAt(int row) const;

Q_SIGNALS:
    /// After any update that changed something.
    void rowsChanged();

protected:
    /// `keyOf` gives the text that identifies an item. Of several items with one key, the first is kept.
    template <class Item, class KeyOf>
    void setItems(const std::vector<Item> &items, KeyOf keyOf)
    {
        std::vector<Row> rows;
        rows.reserve(items.size());
        for (const Item &item : items)
            rows.push_back({std::invoke(keyOf, item), item});
        replaceRows(std::move(rows), [](const std::any &a, const std::any &b) {
            return std::any_cast<const Item &>(a) == std::any_cast<const Item &>(b);
        });
    }

    template <class Item>
    const Item &itemAt(int row) const
    {
        return std::any_cast<const Item &>(m_rows.at(static_cast<std::size_t>(row)).item);
    }

    /// Quicker than setting the items again without those.
    void removeRowsWith(const QSet<QString> &keys);

    /// A lookup: sort, group and work things out beforehand.
    virtual QVariant valueOf(int row, int role) const = 0;

private:
    struct Row {
        QString key;
        std::any item;
    };
    using Equality = bool (*)(const std::any &, const std::any &);

    void replaceRows(std::vector<Row> wanted, Equality isSame);
    bool removeRowsWhere(const std::function<bool(const QString &key)> &goes);
    bool place(const std::vector<Row> &wanted, Equality isSame);

    std::vector<Row> m_rows;
};

} // namespace dd
