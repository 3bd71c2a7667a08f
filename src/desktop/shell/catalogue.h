#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/values.h"
#include "reading/boards.h"
#include "service/boards/goals.h"
#include "service/boards/labels.h"
#include "service/repos/repositories.h"
#include "service/review/commits.h"

namespace dd {

struct BoardValue : BoardSummary {
    Q_GADGET
    QML_VALUE_TYPE(boardSummary)
    /// Empty while there is no board.
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    /// Whether it is the board that holds closed issues.
    Q_PROPERTY(bool closed MEMBER closed CONSTANT)
    /// Its title, but in the window's words for the two that Epiq gives every project.
    Q_PROPERTY(QString shownTitle READ shownTitle CONSTANT)
    /// Whether it holds closed issues or the agents' memory, which the sidebar lists last.
    Q_PROPERTY(bool isAside READ isAside CONSTANT)

public:
    bool isAside() const { return closed || holdsNotes; }
    QString shownTitle() const;
};

/// The lists that many views and pickers draw on, read once for them all.
class Catalogue : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Navigation.catalogue")
    /// The board of closed issues is last.
    Q_PROPERTY(QList<dd::BoardValue> boards READ boardValues NOTIFY boardsChanged)
    /// Every open lane. With several boards, each title starts with its board's.
    Q_PROPERTY(QList<dd::Choice> laneChoices READ laneChoices NOTIFY boardsChanged)
    Q_PROPERTY(QList<dd::Choice> goalChoices READ goalChoices NOTIFY goalsChanged)
    Q_PROPERTY(QList<QString> goalNames READ goalNames NOTIFY goalsChanged)
    /// The most used come first.
    Q_PROPERTY(QList<QString> tagNames READ tagNames NOTIFY labelsChanged)
    Q_PROPERTY(QList<QString> assigneeNames READ assigneeNames NOTIFY labelsChanged)

public:
    using Controller::Controller;

    const std::vector<BoardSummary> &boards() const { return *m_boards; }
    const std::vector<LabelUse> &tags() const { return *m_tags; }
    const std::vector<LabelUse> &assignees() const { return *m_assignees; }
    const std::vector<Goal> &goals() const { return *m_goals; }
    /// With the workflow repository's own remote.
    const std::vector<RepoInfo> &repos() const { return *m_repos; }
    /// By the id.
    const std::map<QString, ChangeSize> &sizes() const { return *m_sizes; }

    QList<BoardValue> boardValues() const;
    QList<Choice> laneChoices() const;
    QList<Choice> goalChoices() const;
    QStringList goalNames() const;
    QStringList tagNames() const;
    QStringList assigneeNames() const;

Q_SIGNALS:
    void boardsChanged();
    void labelsChanged();
    void goalsChanged();
    void reposChanged();
    void sizesChanged();

protected:
    void follow() override;

private:
    Live<std::vector<BoardSummary>> m_boards{[this] { Q_EMIT boardsChanged(); }};
    Live<std::vector<RepoInfo>> m_repos{[this] { Q_EMIT reposChanged(); }, 60};
    Live<std::vector<Goal>> m_goals{[this] { Q_EMIT goalsChanged(); }, 100};
    Live<std::vector<LabelUse>> m_tags{[this] { Q_EMIT labelsChanged(); }, 150};
    Live<std::vector<LabelUse>> m_assignees{[this] { Q_EMIT labelsChanged(); }, 150};
    Live<std::map<QString, ChangeSize>> m_sizes{[this] { Q_EMIT sizesChanged(); }, 150};
};

} // namespace dd
