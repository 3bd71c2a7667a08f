#pragma once

#include "base/result.h"
#include "interchange/foreignissue.h"

#include <QJsonArray>

/// A file's records as rows of cells, whether it is a table or JSON.
namespace dd {

struct SourceTable {
    struct Cell {
        std::size_t column = 0;
        QJsonValue value;
    };
    struct Row {
        /// As its user would count it, from 1.
        qsizetype number = 0;
        /// Only those that are filled.
        std::vector<Cell> cells;
    };

    Dialect dialect = Dialect::Sheet;
    QStringList headings;
    std::vector<Row> rows;
};

/// Reads CSV or a Markdown table. It finds the separator and the row of headings, which a title and empty
/// rows may precede. `named` are headings that the user has named.
Result<SourceTable> readSheet(const QString &text, const QStringList &named);

/// Reads one JSON value or several in a row, and gives the records in them.
Result<QJsonArray> readJsonRecords(const QString &text);
/// Takes out the records that are no issues, and tells `tracker` of them. Beads' memories become its notes.
SourceTable tableOfRecords(const QJsonArray &records, ForeignTracker &tracker);

} // namespace dd
