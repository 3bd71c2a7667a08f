#pragma once

#include "desktop/binding/write.h"
#include "desktop/inbox/decisionrequest.h"
#include "desktop/inbox/readingpane.h"
#include "desktop/shell/navigatedcontroller.h"

namespace dd {

/// The box below a page in which the person writes the words that a verb needs.
struct Prompt {
    Q_GADGET
    QML_VALUE_TYPE(prompt)
    /// Where unsent text is kept. Empty while the box is closed.
    Q_PROPERTY(QString draftKey MEMBER draftKey CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString explanation MEMBER explanation CONSTANT)
    Q_PROPERTY(QString confirm MEMBER confirm CONSTANT)
    Q_PROPERTY(bool mayBeEmpty MEMBER mayBeEmpty CONSTANT)

public:
    QString draftKey, label, explanation, confirm;
    bool mayBeEmpty = false;

    bool operator==(const Prompt &) const = default;
};

/// Carries out what the person does with the page in the reading pane. Every decision goes through
/// `mayDecide`.
class InboxActions : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::ReadingPane *pane READ pane WRITE setPane NOTIFY paneChanged REQUIRED)
    /// The verbs that have buttons, and the rest as a menu.
    Q_PROPERTY(QList<dd::VerbValue> verbs READ verbs NOTIFY verbsChanged)
    Q_PROPERTY(QList<dd::Choice> otherVerbs READ otherVerbs NOTIFY verbsChanged)
    /// A question's choices, by their numbers.
    Q_PROPERTY(QList<dd::Choice> choices READ choices NOTIFY verbsChanged)
    /// Whether all of the page has been shown, so that one of those can be picked.
    Q_PROPERTY(bool isRead READ isRead NOTIFY verbsChanged)
    Q_PROPERTY(dd::Prompt prompt READ prompt NOTIFY promptChanged)
    /// For the dialog that is open: its relays, and what they are called.
    Q_PROPERTY(QStringList relays READ relays NOTIFY formRequested)
    Q_PROPERTY(QString subject READ subject NOTIFY formRequested)
    /// For rejecting them: whether that restores an order, and what else it does that nobody would expect.
    Q_PROPERTY(bool restores READ restores NOTIFY formRequested)
    Q_PROPERTY(QString sideEffect READ sideEffect NOTIFY formRequested)
    /// Each project has its own, so that none waits for another's write.
    Q_PROPERTY(dd::Write *deciding READ deciding NOTIFY projectChanged)

public:
    InboxActions();

    /// `target` is that of the block that the verb is on, if it is on one.
    Q_INVOKABLE void perform(int verb, const QString &target = {});
    /// Performs the verb that has this letter. False if none has.
    Q_INVOKABLE bool press(const QString &key);
    Q_INVOKABLE void choose(int number);
    /// These two end the box.
    Q_INVOKABLE void submit(const QString &words);
    Q_INVOKABLE void closePrompt();
    /// These two confirm a dialog.
    Q_INVOKABLE void reject(const QString &reason);
    Q_INVOKABLE void run(const QString &until);
    /// `span` is such as "4h", or "tomorrow" or "monday" for nine in the morning. An empty one ends the
    /// snooze.
    Q_INVOKABLE void snooze(const QString &span);
    /// For a verb that another form has carried out.
    Q_INVOKABLE void moveOn();
    /// Opens an issue of the page's project beside it, and shows that project if it is another.
    Q_INVOKABLE void openIssue(const QString &issue);
    /// Goes to the entry and the issue that brought the person to this project, if they did.
    Q_INVOKABLE void resume();

    ReadingPane *pane() const { return m_pane; }
    void setPane(ReadingPane *pane);
    QList<VerbValue> verbs() const;
    QList<Choice> otherVerbs() const;
    QList<Choice> choices() const { return m_choices; }
    bool isRead() const { return m_isRead; }
    Prompt prompt() const { return m_prompt; }
    QStringList relays() const { return m_request.relayIds(); }
    QString subject() const;
    bool restores() const;
    QString sideEffect() const;
    Write *deciding() { return decidingIn(project()).write; }

Q_SIGNALS:
    void paneChanged();
    void verbsChanged();
    void promptChanged();
    /// The words in the box have been written, and need not be kept.
    void submitted(const QString &draftKey);
    /// Asks for the dialog of a Verb. `about` is the order to reword, or the fingerprint that asks to join.
    void formRequested(int verb, const QString &about);
    void quarantineRequested(const QStringList &lines);
    void writeOffRequested();
    void purgeRequested();

protected:
    void follow() override;

private:
    struct Deciding {
        Write *write = nullptr;
        /// The row that was being read when the write under way began.
        QString row;
    };

    Deciding &decidingIn(const Project *owner);
    void updateVerbs();
    /// If the page has not all been shown, this goes on to the rest instead.
    bool mayDecide(Verb::Id verb);
    void begin(Verb::Id verb);
    void goTo(Verb::Id verb, const QString &target);
    void openPrompt(Verb::Id verb);
    void mend(Remedy remedy);
    /// False if the page's project is on show already.
    bool visit(const Destination &destination);
    void carryOut();
    /// Runs a write on the chosen entries, which leave the list at once and come back if it fails.
    void runLeaving(Project *owner, const QStringList &keys, SessionWork work, std::function<void()> done);
    const InboxPage &page() const { return *m_pane->chosen().pages.front(); }

    QPointer<ReadingPane> m_pane;
    QList<VerbValue> m_verbs;
    QList<Choice> m_choices;
    bool m_isRead = false;
    Prompt m_prompt;
    /// The verb that the box is for, and the order that was on show when it opened.
    Verb::Id m_prompted = Verb::None;
    QString m_promptedOrder;
    /// The orders on whose lines the person has commented here.
    QSet<QString> m_remarked;
    DecisionRequest m_request;
    /// The entry that `resume` has asked for, until the pane turns to it.
    std::optional<QString> m_resumedEntry;
    std::map<const Project *, Deciding> m_deciding;
    Write *m_asking = new Write(this, {.announcesErrors = true, .undoable = true});
};

} // namespace dd
