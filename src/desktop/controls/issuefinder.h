#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "reading/issues.h"

namespace dd {

struct FoundIssue : IssueSummary {
    Q_GADGET
    QML_VALUE_TYPE(foundIssue)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString ref MEMBER ref CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString lane MEMBER lane CONSTANT)
};

/// The first few issues that match a query, for a search box. Closed issues count once something is typed.
Result<std::vector<IssueSummary>> findFewIssues(Session &session, const QString &query);

/// Finds an issue by its words or its ref, and keeps which of the matches the person has picked.
class IssueFinder : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY inputChanged)
    /// The id of an issue to leave out.
    Q_PROPERTY(QString except MEMBER m_except NOTIFY matchesChanged)
    Q_PROPERTY(QList<dd::FoundIssue> matches READ matches NOTIFY matchesChanged)
    /// The id of a match, or empty.
    Q_PROPERTY(QString picked MEMBER m_picked NOTIFY chosenChanged)
    Q_PROPERTY(QString pickedTitle READ pickedTitle NOTIFY chosenChanged)
    /// `picked`, or else what was typed, which may be a ref.
    Q_PROPERTY(QString chosen READ chosen NOTIFY chosenChanged)

public:
    IssueFinder();

    QList<FoundIssue> matches() const;
    QString pickedTitle() const;
    QString chosen() const { return m_picked.isEmpty() ? m_text.trimmed() : m_picked; }
    /// Picks a later or an earlier match, and stops at the ends.
    Q_INVOKABLE void step(int by);
    /// Picks the first match, unless one is picked.
    Q_INVOKABLE void settle();

Q_SIGNALS:
    void inputChanged();
    void matchesChanged();
    void chosenChanged();

protected:
    void follow() override;

private:
    QString m_text, m_except, m_picked;
    Live<std::vector<IssueSummary>> m_found{[this] { Q_EMIT matchesChanged(); }};
};

} // namespace dd
