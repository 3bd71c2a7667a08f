#pragma once

#include "desktop/code/coderows.h"
#include "desktop/project/worker.h"
#include "desktop/text/highlighter.h"

#include <QAbstractListModel>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// The list model behind the Code tab: the diff of an issue, a goal or a commit, as rows that update when the
/// project changes. It reads and highlights the diff on a thread of its own, so neither holds up the rest of
/// the window.
class CodeModel : public QAbstractListModel, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    /// The issue, goal or commit to show, named as for the `diff` command. Empty shows nothing.
    Q_PROPERTY(QString subject MEMBER m_subject NOTIFY subjectChanged)
    Q_PROPERTY(bool sideBySide MEMBER m_sideBySide NOTIFY layoutWanted)
    Q_PROPERTY(bool loading MEMBER m_loading NOTIFY summaryChanged)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY summaryChanged)
    /// The heading of the diff, as `{kind, title, commits, notes}`.
    Q_PROPERTY(QVariant summary READ summary NOTIFY summaryChanged)
    /// The changed files as `diff --stat` lists them, each with `folded` and `warnings` added.
    Q_PROPERTY(QVariant files READ files NOTIFY filesChanged)
    /// The selected lines, as the `file`, `lines` and `removed` arguments of `review comment`, with the
    /// file's `path`. Empty if no line is selected.
    Q_PROPERTY(QVariant selection READ selection NOTIFY selectionChanged)

public:
    /// One side of a row, ready to draw.
    struct Line {
        QString text;
        /// The line that it is compared with, if any.
        const QString *other = nullptr;
        std::span<const SyntaxSpan> spans;
        int oldNumber = 0, newNumber = 0;
        bool exists = false, changed = false, isOld = false, selected = false, lacksNewline = false;
    };
    /// Which version of a row is meant. `Both` is for the unified view.
    enum Side : std::uint8_t { Both, Old, New };
    Q_ENUM(Side)

    void classBegin() override {}
    void componentComplete() override;
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    QVariant summary() const;
    QVariant files() const { return m_files; }
    QVariant selection() const;
    Line lineAt(int row, Side side) const;

    Q_INVOKABLE int rowOfFile(int file) const;
    /// Hides or shows the lines under a file's heading.
    Q_INVOKABLE void fold(int file, bool folded);
    /// Shows the unchanged lines that a gap row hides.
    Q_INVOKABLE void openGap(int row);
    /// Selects a row's line, or extends the selection to it. A row of -1 clears the selection.
    Q_INVOKABLE void select(int row, dd::CodeModel::Side side, bool extend);
    /// Moves or extends the selection by a line, and returns the row that it ends on.
    Q_INVOKABLE int step(int by, bool extend);

Q_SIGNALS:
    void subjectChanged();
    void layoutWanted();
    void summaryChanged();
    void filesChanged();
    void selectionChanged();
    /// Emitted when the lines must be drawn again, as after highlighting or a new selection.
    void looksChanged();

private:
    /// The selected lines of one version of one file, from `anchor` to `end`. `row` is the row of `end`.
    struct Selection {
        int file = -1, anchor = 0, end = 0, row = -1;
        bool isOld = false;
    };

    void plan();
    void follow(const Result<ReviewPlan> &plan);
    void show(const Result<std::shared_ptr<const Review>> &review);
    void colourFrom(std::size_t file);
    void layOut();
    const ReviewedFile &fileOf(int file) const { return m_review->files[static_cast<std::size_t>(file)]; }

    QString m_subject, m_error;
    bool m_sideBySide = false, m_loading = false, m_planning = false, m_stale = false;
    int m_request = 0;
    std::optional<ReviewPlan> m_plan;
    std::shared_ptr<const Review> m_review = std::make_shared<Review>();
    /// Two for each file: old, new.
    std::vector<Colouring> m_colours;
    CodeLayout m_layout;
    std::vector<CodeRow> m_rows;
    QVariantList m_files;
    Selection m_selection;
    Worker m_worker;
};

} // namespace dd
