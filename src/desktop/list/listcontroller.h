#pragma once

#include "desktop/board/issuebrowser.h"
#include "desktop/list/issuelinemodel.h"

namespace dd {

/// The issues of every board that match the navigation's query at its moment, sorted and grouped, and what
/// the keyboard and the pointer do to them. Columns are named as `issueColumnNamed` takes them.
class ListController : public dd::IssueBrowser
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty for no groups.
    Q_PROPERTY(QString group READ group WRITE setGroup NOTIFY arrangementChanged)
    Q_PROPERTY(bool withClosed READ withClosed WRITE setWithClosed NOTIFY arrangementChanged)
    /// Empty for board order.
    Q_PROPERTY(QString sort READ sort NOTIFY arrangementChanged)
    Q_PROPERTY(bool reversed READ isReversed NOTIFY arrangementChanged)

    Q_PROPERTY(dd::IssueLineModel *rows READ rows CONSTANT)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)
    /// False until the first reply.
    Q_PROPERTY(bool isEmpty READ isEmpty NOTIFY changed)
    /// Whether the rows are as many as were asked for.
    Q_PROPERTY(bool mayHaveMore READ mayHaveMore NOTIFY changed)

public:
    QString group() const { return arrangement().group; }
    void setGroup(const QString &column);
    bool withClosed() const { return arrangement().withClosed; }
    void setWithClosed(bool withClosed);
    QString sort() const { return arrangement().sort; }
    bool isReversed() const { return arrangement().isReversed; }
    IssueLineModel *rows() const { return m_rows; }
    Problem problem() const { return m_listed.problem(); }
    bool isEmpty() const { return m_listed.isLoaded() && m_listed->issues.empty(); }
    bool mayHaveMore() const { return m_listed->issues.size() >= m_limit; }

    /// Sorts by a column; a second time in reverse; and a third time in board order again.
    Q_INVOKABLE void sortBy(const QString &column);
    /// Hides or shows the sub-issues below an issue. They are nested unless the list is grouped.
    Q_INVOKABLE void toggleFold(const QString &issue);
    /// Asks for twice as many rows, if there may be more.
    Q_INVOKABLE void showMore();
    Q_INVOKABLE void clearFilter();

    /// `modifiers` are Qt::KeyboardModifiers.
    Q_INVOKABLE void click(const QString &issue, int modifiers);
    /// Moves the keyboard so many rows down, and returns the row that it is then on.
    Q_INVOKABLE int step(int down);
    Q_INVOKABLE void openCurrent() { navigation()->open(current()); }
    /// False if the keyboard is on no row.
    Q_INVOKABLE bool toggleCurrent();

Q_SIGNALS:
    void arrangementChanged();
    void changed();

protected:
    void attach() override;
    void follow() override;
    QStringList issuesBetween(const QString &from, const QString &to) const override;
    QStringList allIssues() const override;

private:
    void showRows();
    ListArrangement arrangement() const
    {
        return navigation() ? navigation()->arrangement() : ListArrangement();
    }

    IssueLineModel *m_rows = new IssueLineModel(this);
    QSet<QString> m_folded;
    bool m_isProtected = false;
    std::size_t m_limit = 100;
    Live<IssueLineModel::Listed> m_listed{[this] {
        showRows();
        Q_EMIT changed();
    }};
};

} // namespace dd
