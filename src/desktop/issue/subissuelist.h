#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "reading/subissues.h"

namespace dd {

struct SubIssue {
    Q_GADGET
    QML_VALUE_TYPE(subIssue)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    /// Its lane or, if it has sub-issues of its own, how many of those are done.
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)
    /// 1 for the issue's own.
    Q_PROPERTY(int depth MEMBER depth CONSTANT)
    Q_PROPERTY(bool done MEMBER done CONSTANT)

public:
    QString id, title, remark;
    int depth = 1;
    bool done = false;

    bool operator==(const SubIssue &) const = default;
};

/// The first of an issue's sub-issues, each followed by its own, and how many are done.
class SubIssueList : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// An issue's id, and a past moment or nothing.
    Q_PROPERTY(QString issue MEMBER m_issue NOTIFY requestChanged)
    Q_PROPERTY(QString at MEMBER m_at NOTIFY requestChanged)
    Q_PROPERTY(QList<dd::SubIssue> rows READ rows NOTIFY changed)
    /// These count only the issue's own.
    Q_PROPERTY(int done READ done NOTIFY changed)
    Q_PROPERTY(int total READ total NOTIFY changed)
    Q_PROPERTY(bool hasMore READ hasMore NOTIFY changed)

public:
    SubIssueList();

    Q_INVOKABLE void showMore();

    QList<SubIssue> rows() const { return m_tree->rows; }
    int done() const { return m_tree->count.done; }
    int total() const { return m_tree->count.total; }
    bool hasMore() const { return m_tree->hasMore; }

Q_SIGNALS:
    void requestChanged();
    void changed();

protected:
    void follow() override;

private:
    struct Tree {
        QList<SubIssue> rows;
        SubIssueCount count;
        bool hasMore = false;

        bool operator==(const Tree &) const = default;
    };
    static constexpr std::size_t AtFirst = 12;

    static Result<Tree> read(Session &session, const QString &issue, const QString &at, std::size_t most);

    QString m_issue, m_at;
    std::size_t m_most = AtFirst;
    Live<Tree> m_tree{[this] { Q_EMIT changed(); }};
};

} // namespace dd
