#pragma once

#include "desktop/binding/subscription.h"
#include "desktop/inbox/inboxrows.h"

namespace dd {

/// What the reading pane is to show: one entry's page, or those of several that are decided together.
struct ChosenPages {
    /// The row's key, or a word for the selection. Empty if nothing is chosen.
    QString key;
    /// None while they are being read, and once they no longer wait.
    std::vector<PagePointer> pages;
    /// For several: how many entries were asked for. Only the first so many get pages.
    std::optional<qsizetype> among;
    /// False while `pages` are those that were read ahead, or none.
    bool isCurrent = false;

    /// The pages that a decision covers: the one, or those of several that can be decided together.
    std::vector<PagePointer> covered() const;
};

/// Keeps the chosen pages current. It also reads those of the rows in view, which gives the rows their flags,
/// and lets a click show its page at once.
class PageSource : public QObject
{
    Q_OBJECT

public:
    void chooseOne(Project *project, const QString &key);
    void chooseSeveral(Project *project, const QString &name, const QStringList &keys);
    void readAhead(Project *project, const QStringList &keys);
    void pause();

    const ChosenPages &chosen() const { return m_chosen; }
    const QHash<QString, PagePointer> &nearby() const { return m_nearby; }

Q_SIGNALS:
    void chosenChanged();
    void nearbyChanged();

private:
    void takeChosen(const Result<std::any> &reply);
    void takeNearby(const Result<std::any> &reply);

    ChosenPages m_chosen;
    QStringList m_nearbyKeys;
    QHash<QString, PagePointer> m_nearby;
    Subscription m_choosing{[this](const Result<std::any> &reply) { takeChosen(reply); }, 0};
    Subscription m_readingAhead{[this](const Result<std::any> &reply) { takeNearby(reply); }, 0};
};

} // namespace dd
