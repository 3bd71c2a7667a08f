#pragma once

#include "desktop/code/codereview.h"
#include "desktop/graph/graphmodel.h"
#include "desktop/inbox/amendments.h"
#include "desktop/inbox/importblocks.h"
#include "desktop/inbox/inboxlist.h"
#include "desktop/inbox/pageheader.h"
#include "desktop/inbox/pagemodel.h"
#include "desktop/inbox/readinglog.h"

namespace dd {

/// Shows the page that is chosen in the inbox's list, and keeps track of how much of it the person has been
/// shown. InboxActions asks it before deciding anything.
class ReadingPane : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::InboxList *list READ list WRITE setList NOTIFY listChanged REQUIRED)
    Q_PROPERTY(bool hasPage READ hasPage NOTIFY pageChanged)
    /// Whether the chosen entry has stopped waiting, by no decision made here.
    Q_PROPERTY(bool isGone READ isGone NOTIFY pageChanged)
    Q_PROPERTY(dd::PageHeader header READ header NOTIFY pageChanged)
    Q_PROPERTY(dd::PageModel *rows READ rows CONSTANT)
    /// The parts of a plan's results, by number. Those that have been read are ticked. Empty for any other
    /// page.
    Q_PROPERTY(QList<dd::Choice> parts READ parts NOTIFY partsChanged)
    Q_PROPERTY(int part READ part NOTIFY pageChanged)
    /// Whether texts are shown character for character, rather than formatted.
    Q_PROPERTY(bool exact MEMBER m_isExact NOTIFY exactChanged)
    /// What is left to read, as the title of the button that goes there. Empty once all has been shown.
    Q_PROPERTY(QString unread READ unread NOTIFY attentionChanged)
    /// False for a moment after anything moves or appears, so that no click or key lands on what the person
    /// has had no time to see.
    Q_PROPERTY(bool isArmed READ isArmed NOTIFY attentionChanged)
    /// For an import: the ways to narrow its list, the one that is chosen, and the words that are looked for.
    Q_PROPERTY(QList<dd::Choice> shelves READ shelves NOTIFY pageChanged)
    Q_PROPERTY(QString shelf READ shelf NOTIFY pageChanged)
    Q_PROPERTY(QString sought READ sought NOTIFY pageChanged)
    Q_PROPERTY(dd::CodeReview *review READ review CONSTANT)
    Q_PROPERTY(dd::GraphModel *graph READ graph CONSTANT)

public:
    ReadingPane();

    /// The view calls this for each block that is in a frame it draws. See ReadingLog::Sighting.
    Q_INVOKABLE void noteOnScreen(const QString &key, qreal from, qreal to, qreal height, qreal width);
    /// And then this, once for the frame.
    Q_INVOKABLE void weighAttention();
    /// Goes to the first thing that has not been shown.
    Q_INVOKABLE void readOn();
    Q_INVOKABLE void showPart(int part);
    /// Goes to that order's part, or else to its heading. False if the page has neither.
    Q_INVOKABLE bool showOrder(const QString &ref);
    Q_INVOKABLE void browse(const QString &words, const QString &shelf);
    /// These take the ref of one of an import's issues.
    void toggleImported(const QString &ref);
    void findImported(const QString &ref);
    void showMoreImported();

    /// Whether all that a decision covers has been shown: the whole page, or the overview and the part on
    /// show.
    bool isRead(bool onlyThisOrder) const;
    const ChosenPages &chosen() const { return m_chosen; }
    /// The ref of the order whose part is on show, if there is one.
    QString order() const;
    const Amendments &amendments() const { return amendmentsIn(m_chosen); }
    void amend(const std::function<void(Amendments &)> &change);
    /// The next change to the page is the person's own doing.
    void expectChange() { m_expectsChange = true; }
    /// Forgets what was read and amended of the page on show, once it has been decided.
    void forgetPage(const ChosenPages &decided, const std::vector<PagePart> &parts);
    const std::vector<PagePart> &allParts() const { return m_parts; }

    InboxList *list() const { return m_list; }
    void setList(InboxList *list);
    bool hasPage() const { return !m_parts.empty(); }
    bool isGone() const { return !hasPage() && m_chosen.isCurrent; }
    PageHeader header() const { return PageHeader::of(m_chosen, order()); }
    PageModel *rows() const { return m_rows; }
    QList<Choice> parts() const { return m_partChoices; }
    int part() const { return m_part; }
    QString unread() const { return m_unread; }
    bool isArmed() const { return !m_settling.isActive() && m_chosen.isCurrent && isActive(); }
    QList<Choice> shelves() const
    {
        return m_chosen.among || !hasPage() ? QList<Choice>() : shelvesOf(m_chosen.pages.front()->relay);
    }
    QString shelf() const { return m_browsing.shelf; }
    QString sought() const { return m_browsing.words; }
    CodeReview *review() const { return m_review; }
    GraphModel *graph() const { return m_graph; }

Q_SIGNALS:
    void listChanged();
    void pageChanged();
    void partsChanged();
    void exactChanged();
    void attentionChanged();
    /// Another entry is on show now.
    void turned();
    /// Asks the view to put that fraction of a row at its top.
    void scrollRequested(int row, qreal fraction);

protected:
    void follow() override;

private:
    /// They are kept by the project, since opening an issue of another makes a new pane.
    static Amendments &amendmentsIn(const ChosenPages &chosen);
    void takeChosen();
    void layOut();
    void present();
    void drawGraph();
    /// Lays an import out anew, and goes to the block of its list that has this target, if one is given.
    void showImported(const QString &target = {});
    void disarm();

    QPointer<InboxList> m_list;
    ChosenPages m_chosen;
    /// Stands for what deciding the page would do, as it was when it was last current.
    QStringList m_substance;
    std::vector<PagePart> m_parts;
    QList<Choice> m_partChoices;
    int m_part = 0;
    QString m_unread;
    bool m_isExact = false, m_expectsChange = false;
    /// Whether the relay has grown, or been flagged, while it was on show, and the person has not taken that
    /// in.
    bool m_hasChanged = false;
    ImportBrowsing m_browsing;
    ReadingLog m_log;
    Graph m_drawn;
    QTimer m_settling;
    CodeReview *m_review = new CodeReview(this);
    GraphModel *m_graph = new GraphModel(this);
    PageModel *m_rows = new PageModel(m_review->changes(), this);
};

} // namespace dd
