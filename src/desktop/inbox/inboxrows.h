#pragma once

#include "desktop/binding/listmodel.h"
#include "service/inbox/pages.h"

#include <QSet>

namespace dd {

using PagePointer = std::shared_ptr<const InboxPage>;

/// An entry under a key that no other project's has.
struct InboxRow : InboxEntry {
    /// The name of its project, if there are several.
    QString project;

    bool operator==(const InboxRow &) const = default;
};

/// The rows of the inbox's list.
class InboxRowModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use InboxList.rows")

public:
    enum Role : std::uint16_t {
        /// The title of the group that it is the first of, if any.
        HeadingRole = FirstRole,
        KindNameRole,
        IconNameRole,
        TitleRole,
        QuestionRole,
        AuthorRole,
        ProjectNameRole,
        TimeRole,
        SnoozedUntilRole,
        IsSignedRole,
        /// Whether it is an alarm, or work that is held up.
        IsPressingRole,
        /// These two are sentences, one to a line. They are known once the row has come into view.
        FlagsRole,
        DoubtsRole,
        PickedRole
    };
    Q_ENUM(Role)

    explicit InboxRowModel(QObject *parent);

    void show(const std::vector<InboxRow> &rows) { setItems(rows, &InboxRow::key); }
    const InboxRow &entryAt(int row) const { return itemAt<InboxRow>(row); }
    /// By the rows' keys.
    void setFlags(const QHash<QString, PagePointer> &pages);
    void setPicked(const QSet<QString> &keys);
    using ListModel::removeRowsWith;

protected:
    QVariant valueOf(int row, int role) const override;

private:
    void announce(const QList<int> &roles);

    QHash<QString, std::pair<QString, QString>> m_flagsAndDoubts;
    QSet<QString> m_picked;
};

} // namespace dd
