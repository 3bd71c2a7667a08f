#pragma once

#include "interchange/sourcetable.h"

#include <QHash>
#include <QSet>

namespace dd {

/// What a whole table tells about the people in it.
class TablePeople
{
public:
    TablePeople(const SourceTable &table, const std::vector<Column> &columns);

    /// The people in a cell of assignees. "Doe, Kim" is one, unless the table shows those to be two.
    QStringList namesIn(const QString &cell, const Column &column) const;
    /// With names for the account ids among a cell's parts, such as Jira's "text;date;account;seconds".
    QString withNames(const QString &cell) const;
    /// Names, by Jira's account id.
    const QHash<QString, QString> &accounts() const { return m_accounts; }

private:
    bool m_isOnePerCell;
    QHash<QString, QString> m_accounts;
    QSet<QString> m_namedAlone;
};

} // namespace dd
