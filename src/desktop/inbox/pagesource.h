#pragma once

#include "desktop/binding/subscription.h"
#include "desktop/inbox/inboxrows.h"

namespace dd {

/// What the reading pane is to show: one entry's page, or those of several that are decided together.
struct ChosenPages {
    /// The entry's key, or a word for the selection. Empty if nothing is chosen.
    QString key;
    /// Where the pages were read, and so where a decision on them is signed.
    QPointer<Project> project;
    /// None while they are being read, and once they no longer wait.
    std::vector<PagePointer> pages;
    /// For several: how many entries were asked for. Only the first so many get pages.
    std::optional<qsizetype> among;
    /// False while `pages` are those that were read ahead, or none.
    bool isCurrent = false;

    /// The pages that a decision covers: the one, or those of several that can be decided together.
    std::vector<PagePointer> covered() const;
    bool isSameRow(const ChosenPages &other) const { return key == other.key && project == other.project; }
};

/// Gives a list of PagePointer. With `together`, only so many of those that can be decided together.
SessionTask readingOfPages(const QStringList &keys, std::optional<std::size_t> together = {});

/// Keeps the chosen pages current.
class PageSource : public QObject
{
    Q_OBJECT

public:
    /// `readAhead` is shown until the page has been read again. It may be null.
    void chooseOne(Project *project, const QString &key, const PagePointer &readAhead);
    void chooseSeveral(Project *project, const QString &name, const QStringList &keys);
    void pause();

    const ChosenPages &chosen() const { return m_chosen; }

Q_SIGNALS:
    void chosenChanged();

private:
    void takeChosen(const Result<std::any> &reply);

    ChosenPages m_chosen;
    Subscription m_choosing{[this](const Result<std::any> &reply) { takeChosen(reply); }, 0};
};

} // namespace dd
