#pragma once

#include "desktop/binding/values.h"
#include "service/issues/issuepage.h"

namespace dd {

/// The single facts of the issue in the panel. It leaves out the page's lists, since QML copies a value for
/// each member that it reads.
struct IssueDetailsValue : Issue {
    Q_GADGET
    QML_VALUE_TYPE(issueDetails)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString ref MEMBER ref CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(QString lane MEMBER lane CONSTANT)
    Q_PROPERTY(QString laneId MEMBER laneId CONSTANT)
    Q_PROPERTY(QString goal MEMBER goal CONSTANT)
    Q_PROPERTY(QStringList tags MEMBER tags CONSTANT)
    Q_PROPERTY(QStringList assignees MEMBER assignees CONSTANT)
    Q_PROPERTY(bool closed MEMBER closed CONSTANT)
    Q_PROPERTY(QString trust MEMBER trustText CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString created MEMBER created CONSTANT)
    /// The claim by the name that ClaimBadge takes. Both are empty if nobody holds the issue.
    Q_PROPERTY(QString claim MEMBER claim CONSTANT)
    Q_PROPERTY(QString holder MEMBER holder CONSTANT)
    /// For an imported issue, `origin` is its key and address in the other tracker, and `author` its author
    /// there, as far as they are known.
    Q_PROPERTY(bool imported MEMBER imported CONSTANT)
    Q_PROPERTY(QString origin MEMBER origin CONSTANT)
    Q_PROPERTY(QString priority MEMBER priority CONSTANT)
    Q_PROPERTY(QString due MEMBER due CONSTANT)
    Q_PROPERTY(QString estimate MEMBER estimateText CONSTANT)
    /// The description, less a list at its end that only repeats the criteria.
    Q_PROPERTY(QString prose MEMBER prose CONSTANT)
    Q_PROPERTY(bool isOrder MEMBER isOrder CONSTANT)
    Q_PROPERTY(bool isAdoptable MEMBER isAdoptable CONSTANT)
    /// The state of its agent's result, and the end of its mandate. Each is empty if there is none.
    Q_PROPERTY(QString result MEMBER result CONSTANT)
    Q_PROPERTY(QString runningUntil MEMBER runningUntil CONSTANT)
    /// The time and cost that runners claim for it, in words. Empty if there are none.
    Q_PROPERTY(QString usage MEMBER usage CONSTANT)

public:
    static IssueDetailsValue of(const IssuePage &page);

    QString laneId, trustText, author, created, claim, holder, origin, estimateText, prose, result,
        runningUntil, usage;
    bool imported = false, isAdoptable = false;

    bool operator==(const IssueDetailsValue &) const = default;
};

/// A link of the issue in the panel, described by the issue at its other end.
struct IssueLinkValue : LinkedIssue {
    Q_GADGET
    QML_VALUE_TYPE(issueLink)
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    /// The title, after the label of its project if that is another.
    Q_PROPERTY(QString caption READ caption CONSTANT)
    Q_PROPERTY(bool done MEMBER done CONSTANT)
    /// Whether the link leads away from the issue in the panel.
    Q_PROPERTY(bool forwards MEMBER forwards CONSTANT)
    Q_PROPERTY(bool isSubIssue READ isSubIssue CONSTANT)
    Q_PROPERTY(bool removable MEMBER removable CONSTANT)
    /// Whether it leads to an issue of another tracker that has not been imported.
    Q_PROPERTY(bool isAwaited MEMBER isAwaited CONSTANT)

public:
    QString caption() const { return repo.isEmpty() ? title : repo + ": " + title; }
    bool isSubIssue() const { return forwards && kind == "parent-of"; }

    bool forwards = false, removable = false, isAwaited = false;

    bool operator==(const IssueLinkValue &) const = default;
};

struct CriterionValue {
    Q_GADGET
    QML_VALUE_TYPE(criterion)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    /// Whether the agent's result claims it.
    Q_PROPERTY(bool isMet MEMBER isMet CONSTANT)

public:
    static QList<CriterionValue> allOf(const IssuePage &page);

    QString text;
    bool isMet = false;

    bool operator==(const CriterionValue &) const = default;
};

struct RejectionValue : Rejection {
    Q_GADGET
    QML_VALUE_TYPE(issueRejection)
    Q_PROPERTY(QString by MEMBER by CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString reason MEMBER reason CONSTANT)
    Q_PROPERTY(QString time READ timeText CONSTANT)

public:
    QString timeText() const { return isoTime(time); }
};

} // namespace dd
