#pragma once

#include "desktop/binding/subscription.h"
#include "desktop/code/codelists.h"
#include "desktop/code/coderows.h"
#include "desktop/text/highlighter.h"

namespace dd {

/// The list model behind the Code tab: the diff of an issue, a goal or a commit, as rows that update when the
/// project changes. It reads and highlights the diff on a thread of its own, so neither holds up the rest of
/// the window.
class CodeModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Project *project READ project WRITE setProject NOTIFY sourceChanged)
    /// The issue, goal or commit to show, named as for the `diff` command. Empty shows nothing.
    Q_PROPERTY(QString subject READ subject WRITE setSubject NOTIFY sourceChanged)
    Q_PROPERTY(bool sideBySide MEMBER m_sideBySide NOTIFY layoutWanted)
    Q_PROPERTY(bool loading READ isLoading NOTIFY summaryChanged)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY summaryChanged)
    Q_PROPERTY(QString title READ title NOTIFY summaryChanged)
    /// What is left out and why, one to a line.
    Q_PROPERTY(QString notes READ notes NOTIFY summaryChanged)
    Q_PROPERTY(dd::ChangedFileList *files READ files CONSTANT)
    Q_PROPERTY(dd::SelectedLines selection READ selection NOTIFY selectionChanged)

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

    /// The values of the role `kind`. They are as in CodeRow, except that all lines are of one kind.
    enum RowKind : std::uint8_t { FileRow, GapRow, LineRow, RemarkRow, CommentRow };
    Q_ENUM(RowKind)
    enum Role : std::uint16_t {
        KindRole = Qt::UserRole,
        FileRole,
        HiddenLinesRole,
        CommentRole,
        FirstFreeRole
    };

    explicit CodeModel(QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;
    /// A value of the role's type, for a row that is none of these.
    static QVariant blankFor(int role);

    Project *project() const { return m_project; }
    void setProject(Project *project);
    QString subject() const { return m_subject; }
    void setSubject(const QString &subject);
    bool isLoading() const { return m_loading; }
    Problem problem() const { return m_problem; }
    QString title() const { return m_plan ? m_plan->title : QString(); }
    QString notes() const;
    std::vector<CommitInfo> commits() const { return m_plan ? m_plan->commits : std::vector<CommitInfo>(); }
    ChangedFileList *files() const { return m_files; }
    SelectedLines selection() const;
    Line lineAt(int row, Side side) const;

    Q_INVOKABLE int rowOfFile(int file) const;
    /// Hides or shows the lines under a file's heading.
    Q_INVOKABLE void fold(int file, bool folded);
    /// Shows the unchanged lines that a gap row hides.
    Q_INVOKABLE void openGap(int row);
    /// Selects a row's line, or extends the selection to it. A row of -1 clears the selection.
    Q_INVOKABLE void select(int row, dd::CodeModel::Side side, bool extend);
    Q_INVOKABLE void deselect() { select(-1, Both, false); }
    /// Moves or extends the selection by a line, and returns the row that it ends on.
    Q_INVOKABLE int step(int by, bool extend);

Q_SIGNALS:
    void sourceChanged();
    void layoutWanted();
    void summaryChanged();
    void selectionChanged();
    /// Emitted when the lines must be drawn again, as after highlighting or a new selection.
    void looksChanged();

private:
    /// The selected lines of one version of one file, from `anchor` to `end`. `row` is the row of `end`.
    struct Selection {
        int file = -1, anchor = 0, end = 0, row = -1;
        bool isOld = false;
    };

    void restart();
    void follow(const Result<ReviewPlan> &plan);
    void show(const Result<std::shared_ptr<const Review>> &review);
    void colourFrom(std::size_t file);
    void layOut();
    void listFiles();
    LineComment commentIn(const CodeRow &row) const;
    const ReviewedFile &fileOf(int file) const { return m_review->files[static_cast<std::size_t>(file)]; }

    QPointer<Project> m_project;
    QString m_subject;
    Problem m_problem;
    bool m_sideBySide = false, m_loading = false;
    int m_request = 0;
    std::optional<ReviewPlan> m_plan;
    std::shared_ptr<const Review> m_review = std::make_shared<Review>();
    /// Two for each file: old, new.
    std::vector<Colouring> m_colours;
    CodeLayout m_layout;
    std::vector<CodeRow> m_rows;
    ChangedFileList *m_files = new ChangedFileList(this);
    Selection m_selection;
    Subscription m_planning;
    Worker m_worker;
};

} // namespace dd
