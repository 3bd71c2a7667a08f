#pragma once

#include "desktop/shell/navigatedcontroller.h"
#include "reading/issues.h"

#include <list>

namespace dd {

/// One row of the command palette.
struct PaletteMatch {
    Q_GADGET
    QML_VALUE_TYPE(paletteMatch)
    /// An issue's ref, or the menu that a command is in.
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    /// An issue's lane, or its project if there are several; or a command's shortcut as this system writes
    /// it.
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)

public:
    enum Kind : std::uint8_t { Command, Board, Issue, OtherProject };

    QString heading, title, remark;
    Kind kind = Command;
    /// The id of the board or the issue, or the path of the project.
    QString subject;
    Commands::Id command = Commands::Help;
    /// Where the issue is.
    QPointer<Project> project;

    bool operator==(const PaletteMatch &) const = default;
};

/// Finds commands, boards, projects and any project's issues by typed words, and goes to the one that is
/// picked.
class PaletteSearch : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY inputChanged)
    Q_PROPERTY(QList<dd::PaletteMatch> matches READ matches NOTIFY matchesChanged)

public:
    PaletteSearch();

    const QList<PaletteMatch> &matches() const { return m_matches; }
    /// Does nothing if there is no such row.
    Q_INVOKABLE void pick(int row);

Q_SIGNALS:
    void inputChanged();
    void matchesChanged();
    /// Comes before what was picked is done, so that the palette is out of its way.
    void picked();

protected:
    void follow() override;

private:
    bool searchesIssues() const { return isActive() && !m_text.trimmed().isEmpty(); }
    QList<PaletteMatch> matchingActions() const;
    QList<PaletteMatch> matchingIssues() const;
    void update();

    QString m_text;
    QList<PaletteMatch> m_matches;
    /// One for each project, the one on show first. Each answers when it can.
    std::list<std::pair<QPointer<Project>, Live<std::vector<IssueSummary>>>> m_issues;
};

} // namespace dd
