#include "desktop/inbox/inboxactions.h"

#include "desktop/inbox/commonblocks.h"
#include "desktop/inbox/pageverbs.h"
#include "desktop/shell/attendant.h"
#include "desktop/text/format.h"
#include "reading/moment.h"
#include "service/inbox/snoozing.h"
#include "service/issues/submitting.h"

namespace dd {

namespace {

bool isForOneOrder(int verb)
{
    return verb == Verb::AcceptOne || verb == Verb::RequestChanges;
}

/// Its box opens at once, so that no typing goes astray. Only sending waits until the page has been read.
bool needsWords(int verb)
{
    return verb == Verb::Answer || verb == Verb::RequestChanges;
}

bool passesTheGate(Verb::Id verb)
{
    return contains(
        std::array{Verb::Approve, Verb::AdoptOpen, Verb::Accept, Verb::AcceptWithoutNote, Verb::AcceptOne},
        verb);
}

qint64 endOfSnooze(const QString &span)
{
    const QDate today = QDate::currentDate();
    if (span == "tomorrow" || span == "monday")
        return QDateTime(today.addDays(span == "monday" ? 8 - today.dayOfWeek() : 1), QTime(9, 0))
            .toMSecsSinceEpoch();
    return parseDeadline(span, QDateTime::currentMSecsSinceEpoch()).value_or(0);
}

} // namespace

InboxActions::InboxActions()
{
    connect(this, &InboxActions::paneChanged, this, &InboxActions::updateVerbs);
}

InboxActions::Deciding &InboxActions::decidingIn(const Project *owner)
{
    Deciding &deciding = m_deciding[owner];
    if (!deciding.write) {
        deciding.write = new Write(this, {.announcesErrors = true});
        connect(deciding.write, &Write::stopped, this,
                [this, owner] { m_pane->list()->settle(owner, m_deciding[owner].row, false); });
    }
    return deciding;
}

void InboxActions::follow()
{
    connect(Attendant::of(*project()).status(), &ProjectStatus::changed, this, &InboxActions::updateVerbs,
            Qt::UniqueConnection);
}

bool InboxActions::visit(const Destination &destination)
{
    if (project() == navigation()->project())
        return false;
    navigation()->projects()->workspace().visit(project(), destination);
    return true;
}

void InboxActions::openIssue(const QString &issue)
{
    if (!visit(
            {.view = "inbox", .issue = issue, .entry = m_pane->chosen().key, .tab = m_pane->list()->tab()}))
        navigation()->open(issue);
}

void InboxActions::resume()
{
    connect(navigation(), &Navigation::inboxPlaceRequested, this, &InboxActions::resume,
            Qt::UniqueConnection);
    const Destination place = navigation()->takeInboxPlace();
    m_pane->list()->setTab(static_cast<InboxList::Tab>(place.tab));
    if (!place.entry.isEmpty()) {
        m_resumedEntry = place.entry;
        m_pane->list()->chooseEntry(place.entry);
        navigation()->open(place.issue);
    }
}

void InboxActions::setPane(ReadingPane *pane)
{
    m_pane = pane;
    if (pane) {
        connect(pane, &ReadingPane::attentionChanged, this, &InboxActions::updateVerbs);
        connect(pane, &ReadingPane::partsChanged, this, &InboxActions::updateVerbs);
        connect(pane, &ReadingPane::turned, this, [this] {
            closePrompt();
            const bool isResumed = std::exchange(m_resumedEntry, std::nullopt) == m_pane->chosen().key;
            // The panel must not show one issue beside another's relay.
            if (!isResumed && navigation() && navigation()->view() == Navigation::Inbox)
                navigation()->open({});
        });
        connect(pane, &ReadingPane::pageChanged, this, [this] {
            // If the page goes, its box stays, or the rest of a sentence would be taken for shortcuts.
            if (m_pane->hasPage() && m_pane->order() != m_promptedOrder)
                closePrompt();
        });
        connect(pane->review(), &CodeReview::remarked, this, [this] { m_remarked << m_pane->order(); });
    }
    Q_EMIT paneChanged();
}

void InboxActions::updateVerbs()
{
    QList<VerbValue> verbs;
    QList<Choice> choices;
    const ProjectStatus *status =
        m_pane && m_pane->chosen().project ? Attendant::of(*m_pane->chosen().project).status() : nullptr;
    const bool hasSay = status && m_pane->hasPage() && status->mayDecide();
    if (hasSay) {
        verbs = verbsFor(m_pane->chosen(), m_pane->order(), m_pane->amendments(), status->isOwner());
        for (VerbValue &verb : verbs)
            verb.isAvailable =
                verb.isAvailable && (needsWords(verb.id) || !Verb::decides(static_cast<Verb::Id>(verb.id)) ||
                                     m_pane->isRead(isForOneOrder(verb.id)));
    }
    if (hasSay && !m_pane->chosen().among && page().entry.kind == ItemKind::Question) {
        for (const QString &choice : page().relay.choices) {
            const QString number = QString::number(choices.size() + 1);
            choices << Choice{number, choicesFitButtons(page().relay.choices)
                                          ? choice
                                          : number + ". " + shortened(choice, 30)};
        }
    }
    const bool isRead = hasSay && m_pane->isRead(false);
    if (std::tie(verbs, choices, isRead) == std::tie(m_verbs, m_choices, m_isRead))
        return;
    std::tie(m_verbs, m_choices, m_isRead) = std::tie(verbs, choices, isRead);
    Q_EMIT verbsChanged();
}

QList<VerbValue> InboxActions::verbs() const
{
    QList<VerbValue> buttons = m_verbs;
    buttons.removeIf([](const VerbValue &verb) { return verb.look == Verb::InMenu; });
    return buttons;
}

QList<Choice> InboxActions::otherVerbs() const
{
    QList<Choice> options;
    for (const VerbValue &verb : m_verbs) {
        if (verb.look == Verb::InMenu)
            options << Choice{QString::number(verb.id), verb.title};
    }
    return options;
}

bool InboxActions::press(const QString &key)
{
    const auto verb = std::ranges::find(std::as_const(m_verbs), key, &VerbValue::key);
    if (verb != m_verbs.cend())
        perform(verb->id);
    else if (key == "A" && m_pane->hasPage() && !m_pane->isRead(false))
        m_pane->readOn();
    else if (key == "A" && !m_verbs.isEmpty() && !m_pane->chosen().among && !page().flags().isEmpty())
        Q_EMIT project()->notice(tr("This is flagged, so no key lets it through. Use its button."));
    else if (key == "A" && !m_verbs.isEmpty())
        Q_EMIT project()->notice(tr("There is nothing to approve here. Choose one of the buttons."));
    else
        return false;
    return true;
}

bool InboxActions::mayDecide(Verb::Id verb)
{
    if (!m_pane->hasPage() || deciding()->isBusy())
        return false;
    if (!m_pane->isRead(isForOneOrder(verb))) {
        // For the main verb, reading on is what its key is expected to do.
        if (m_prompted != Verb::None || (verb != Verb::Approve && verb != Verb::Accept))
            Q_EMIT project()->notice(tr("Nothing is decided yet. Read this first, and then try again."));
        m_pane->readOn();
        return false;
    }
    const auto offered = std::ranges::find(std::as_const(m_verbs), verb, &VerbValue::id);
    return m_pane->isArmed() && offered != m_verbs.cend() && offered->isAvailable;
}

void InboxActions::perform(int verb, const QString &target)
{
    const auto id = static_cast<Verb::Id>(verb);
    if (!m_pane->hasPage())
        return;
    if (!Verb::decides(id))
        goTo(id, target);
    else if (needsWords(id) && std::ranges::count(std::as_const(m_verbs), verb, &VerbValue::id) > 0)
        openPrompt(id);
    else if (mayDecide(id))
        begin(id);
}

void InboxActions::goTo(Verb::Id verb, const QString &target)
{
    switch (verb) {
    case Verb::Reword: Q_EMIT formRequested(verb, target); break;
    case Verb::Drop: m_pane->amend([&](Amendments &amendments) { amendments.toggleDropped(target); }); break;
    case Verb::Ask: openPrompt(verb); break;
    case Verb::ShowAgents:
        if (!visit({.view = "agents"}))
            navigation()->show(Navigation::Agents);
        break;
    case Verb::ShowEach: m_pane->list()->showOnly(ItemKind::Import); break;
    case Verb::ShowEntry: m_pane->list()->chooseEntry(target); break;
    case Verb::ShowOrder:
        if (!m_pane->showOrder(target))
            openIssue(target);
        break;
    case Verb::OpenImported: m_pane->toggleImported(target); break;
    case Verb::FindImported: m_pane->findImported(target); break;
    case Verb::ShowMore: m_pane->showMoreImported(); break;
    default: break;
    }
}

void InboxActions::begin(Verb::Id verb)
{
    m_request = {verb, m_pane->chosen(), m_pane->allParts(), m_pane->amendments(), m_pane->order()};
    const Alarm alarm = page().alarm.value_or(Alarm());
    if (passesTheGate(verb) && !m_request.chosen.among && page().needsOverride())
        openPrompt(verb);
    else if (contains(std::array{Verb::Reject, Verb::Run, Verb::Admit, Verb::Decline}, verb))
        Q_EMIT formRequested(verb, page().request.value_or(MemberInfo()).key);
    else if (verb == Verb::Quarantine)
        Q_EMIT quarantineRequested(AlarmValue{alarm}.hashes());
    else if (verb == Verb::Mend)
        mend(alarm.remedy);
    else
        carryOut();
}

void InboxActions::mend(Remedy remedy)
{
    if (remedy == Remedy::WriteOff)
        Q_EMIT writeOffRequested();
    else if (remedy == Remedy::Purge)
        Q_EMIT purgeRequested();
    else if (!visit({.remedy = remedy}))
        Q_EMIT project()->remedyRequested(remedy);
}

void InboxActions::openPrompt(Verb::Id verb)
{
    m_prompted = verb;
    m_promptedOrder = m_pane->order();
    const bool hasRemarks = m_remarked.contains(m_promptedOrder);
    const QString author = shortened(page().relay.author, 40);
    if (verb == Verb::Answer)
        m_prompt = {{},
                    tr("Your answer to %1").arg(author),
                    tr("It wakes the agent. The gatekeeper can read it too."),
                    tr("Answer")};
    else if (verb == Verb::RequestChanges)
        m_prompt = {{},
                    tr("What should change"),
                    hasRemarks
                        ? tr("The order returns to its agent, with this and your comments on lines.")
                        : tr("The order returns to its agent. To comment on code, click a line of the diff."),
                    tr("Send back"),
                    hasRemarks};
    else if (verb == Verb::Ask)
        m_prompt = {
            {},
            tr("Your question to %1").arg(author),
            tr("It is a comment on the issue, which the gatekeeper can read too. The relay keeps waiting."),
            tr("Send the question")};
    else
        m_prompt = {{},
                    tr("Why you are overriding the auditors"),
                    tr("Your reason is signed, and kept in the history of decisions."),
                    //: A button: approve although the auditors have not passed it.
                    tr("Override")};
    m_prompt.draftKey =
        QStringList{"relay", project()->path(), m_pane->chosen().key, m_promptedOrder, QString::number(verb)}
            .join(u' ');
    Q_EMIT promptChanged();
}

void InboxActions::closePrompt()
{
    m_prompted = Verb::None;
    if (std::exchange(m_prompt, {}) != Prompt())
        Q_EMIT promptChanged();
}

void InboxActions::submit(const QString &words)
{
    const bool isEmpty = words.trimmed().isEmpty();
    if (m_prompted == Verb::None || !m_pane->hasPage() || (isEmpty && !m_prompt.mayBeEmpty))
        return;
    if (m_prompted == Verb::Ask) {
        const AddComment comment{m_pane->header().issueId.toStdString(), words.toStdString()};
        m_asking->run(
            m_pane->chosen().project, [comment](Session &session) { return dd::submit(session, comment); },
            [this, key = m_prompt.draftKey](const WrittenIssue &written) {
                // Closing keeps the box's text as a draft, so it comes first.
                if (m_prompt.draftKey == key)
                    closePrompt();
                Q_EMIT submitted(key);
                if (written.warning.isEmpty())
                    Q_EMIT project()->notice(tr("Your question is on the issue."));
            });
    } else if (mayDecide(m_prompted)) {
        m_request = {m_prompted,         m_pane->chosen(),
                     m_pane->allParts(), m_pane->amendments(),
                     m_pane->order(),    isEmpty ? tr("See my comments on the code.") : words};
        carryOut();
    }
}

void InboxActions::choose(int number)
{
    if (number > m_choices.size() || !mayDecide(Verb::Answer))
        return;
    m_request = {
        .verb = Verb::Answer, .chosen = m_pane->chosen(), .parts = m_pane->allParts(), .choice = number};
    carryOut();
}

void InboxActions::reject(const QString &reason)
{
    m_request.words = reason;
    if (m_request.verb == Verb::Reject)
        carryOut();
}

void InboxActions::run(const QString &until)
{
    m_request.until = until;
    if (m_request.verb == Verb::Run)
        carryOut();
}

void InboxActions::runLeaving(Project *owner, const QStringList &keys, SessionWork work,
                              std::function<void()> done)
{
    Deciding &deciding = decidingIn(owner);
    if (deciding.write->isBusy() || !owner)
        return;
    deciding.row = m_pane->list()->current();
    deciding.write->runErased(owner, std::move(work), [this, owner, keys, done = std::move(done)] {
        // They have come back meanwhile if the key had to be unlocked first.
        m_pane->list()->takeOff(owner, keys);
        m_pane->list()->settle(owner, {}, true);
        done();
    });
    closePrompt();
    m_pane->list()->takeOff(owner, keys);
}

void InboxActions::carryOut()
{
    const DecisionRequest request = m_request;
    const bool leavesSome = request.leavesSome();
    QStringList keys;
    for (const PagePointer &page : leavesSome ? std::vector<PagePointer>() : request.chosen.covered())
        keys << page->entry.key;
    const QString draftKey = request.verb == m_prompted ? m_prompt.draftKey : QString();
    runLeaving(request.chosen.project, keys, request.work(), [this, request, leavesSome, draftKey] {
        Q_EMIT submitted(draftKey);
        m_remarked.remove(request.order);
        if (const QString outcome = request.outcome(); !outcome.isEmpty())
            Q_EMIT project()->notice(outcome);
        if (!leavesSome) {
            m_pane->forgetPage(request.chosen, request.parts);
        } else if (request.chosen.isSameRow(m_pane->chosen())) {
            m_pane->expectChange();
            m_pane->list()->expectChange();
        }
    });
}

void InboxActions::moveOn()
{
    m_pane->list()->expectChange();
}

void InboxActions::snooze(const QString &span)
{
    QStringList keys = m_pane->list()->chosenKeys();
    keys.removeIf(isKeyOfAlarm);
    const qint64 until = span.isEmpty() ? 0 : endOfSnooze(span);
    const auto work = [keys = utf8Of(keys), until](AsPerson person) {
        return snoozeItems(person, keys, until);
    };
    runLeaving(m_pane->list()->chosenProject(), keys, erased(work), [this, until] {
        Q_EMIT project()->notice(
            until == 0 ? tr("It is back in the inbox.")
                       : tr("Snoozed until %1, or until it changes.").arg(Format::moment(isoTime(until))));
    });
}

QString InboxActions::sideEffect() const
{
    QStringList agents;
    for (const PagePointer &page : m_request.chosen.covered()) {
        if (std::ranges::any_of(page->relay.changes, [&](const ShownChange &change) {
                return takesTheOrder(page->relay, change);
            }))
            agents << page->relay.author;
    }
    agents.removeDuplicates();
    return agents.isEmpty() ? QString()
                            : tr("This also takes the order from %1, and the next free agent starts on it. "
                                 "To leave it there, cancel and reword this instead.")
                                  .arg(shortened(agents.join(", "), 80));
}

bool InboxActions::restores() const
{
    const ChosenPages &chosen = m_request.chosen;
    return !chosen.among && !chosen.pages.empty() && chosen.pages.front()->entry.kind == ItemKind::Proposal;
}

QString InboxActions::subject() const
{
    if (m_request.chosen.pages.empty())
        return {};
    if (m_request.chosen.among)
        return tr("%n relay(s)", nullptr, static_cast<int>(relays().size()));
    const InboxPage &first = *m_request.chosen.pages.front();
    // A plan's title counts all its orders.
    if (const qsizetype dropped = m_request.amendments.droppedFrom(first.relay).size();
        dropped > 0 && m_request.verb == Verb::Run)
        return Msg::tr("%n order(s)", nullptr, static_cast<int>(first.relay.issues.size() - dropped));
    return u'“' + shortened(first.entry.title, 80) + u'”';
}

} // namespace dd
