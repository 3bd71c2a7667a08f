#pragma once

#include "interchange/cells.h"
#include "interchange/dates.h"
#include "interchange/description.h"
#include "interchange/people.h"

#include <map>
#include <span>

namespace dd {

/// Makes an issue of each row. A cell that gives the issue nothing else becomes a line of its description.
class RowReader
{
public:
    /// `statuses` are the meanings that the user has chosen, by the status in lower case.
    RowReader(const SourceTable &table, const std::vector<Column> &columns,
              const std::map<QString, Standing> &statuses, std::int64_t now);

    ForeignIssue read(const SourceTable::Row &row);
    /// About all the rows so far.
    QStringList warnings() const;
    QStringList membersPassedOver() const { return m_reader.passedOver(); }

private:
    std::span<const FilledCell> cells(Use use) const;
    /// The first cell with that use. Any others that say something else become lines.
    QString one(Use use);
    void keepAsLine(const FilledCell &cell);
    QString prose(const QString &text) const;
    /// 0 if it is no date, and then it is kept as a line.
    std::int64_t timeIn(const FilledCell &cell);
    std::int64_t timeIn(Use use);

    void readNames();
    void readProse();
    void readFields();
    void readEstimate();
    void readStanding();
    /// Whether any cell with that use has a yes or a date, which goes into `time`.
    bool isSo(Use use, std::int64_t &time);
    void readComments();
    void readLinks();
    /// Where titles stand in the columns Title 1, Title 2 and so on, the last one to the left is the parent.
    void readOutline(qsizetype number);
    void addLink(const QString &kind, bool isOutward, const QString &other);
    QStringList issuesIn(const FilledCell &cell);

    const std::vector<Column> &m_columns;
    const std::map<QString, Standing> &m_statuses;
    Dialect m_dialect;
    std::int64_t m_now;
    TablePeople m_people;
    DateReader m_dates;
    CellReader m_reader;
    bool m_hasPoints = false, m_hasAddresses = false, m_hasClosingDates = false;
    QSet<QString> m_unknownLinks, m_unknownAccounts;
    qint64 m_absentComments = 0;
    /// The latest issue at each level of an outline.
    std::map<int, QString> m_outline;

    /// Of the row that is being read.
    std::vector<FilledCell> m_cells;
    ForeignIssue m_issue;
    DescriptionWriter m_description;
    bool m_mayNeverStart = false;
};

} // namespace dd
