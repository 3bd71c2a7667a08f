#include "reading/changes.h"

#include "base/invisible.h"
#include "base/text.h"
#include "board/queries.h"
#include "log/ids.h"

namespace dd {

namespace {

QString nameOfEntity(const Board &board, EntityKind entity, std::string_view id)
{
    const auto labelIn = [id](const Table<Label> &table) {
        const Label *label = table.find(id);
        return label ? qs(label->name) : QString();
    };
    switch (entity) {
    case EntityKind::Node: return board.node(id) ? qs(board.node(id)->title) : QString();
    case EntityKind::Tag: return labelIn(board.tags);
    case EntityKind::Goal: return labelIn(board.goals);
    case EntityKind::Contributor: return labelIn(board.contributors);
    default: return {};
    }
}

std::optional<QString> replacedText(const Board &earlier, const Event &event)
{
    const ActionSpec &spec = event.spec();
    if (spec.textKey.empty() || !creationOf(earlier, spec.subject, event.subject))
        return std::nullopt;
    if (spec.slot == Slot::Name)
        return nameOfEntity(earlier, spec.subject, event.subject);
    switch (spec.slot == Slot::Body ? spec.subject : EntityKind::None) {
    case EntityKind::Node: return qs(earlier.node(event.subject)->description);
    case EntityKind::Goal: return qs(earlier.goals.find(event.subject)->description);
    case EntityKind::Comment: return qs(earlier.comments.find(event.subject)->written->text);
    default: return std::nullopt;
    }
}

enum class Shows : std::uint8_t { Nothing, OwnText, Subject, Other };

struct Wording {
    const char *what;
    Shows shows;
    const char *field = "";
};

using enum Shows;

// In the order of Action.
constexpr std::array<Wording, static_cast<std::size_t>(Action::Unknown) + 1> Wordings{{
    {QT_TRANSLATE_NOOP("Msg", "Started the project"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Added a workspace"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "New board"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "New lane"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "New issue"), OwnText, "title"},
    {QT_TRANSLATE_NOOP("Msg", "New field"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Title"), OwnText, "title"},
    {QT_TRANSLATE_NOOP("Msg", "Description"), OwnText, "description"},
    {QT_TRANSLATE_NOOP("Msg", "Moved to"), Other},
    {QT_TRANSLATE_NOOP("Msg", "Closed"), Nothing},
    {QT_TRANSLATE_NOOP("Msg", "Reopened in"), Other},
    {QT_TRANSLATE_NOOP("Msg", "Deleted"), Subject},
    {QT_TRANSLATE_NOOP("Msg", "Locked"), Subject},
    {QT_TRANSLATE_NOOP("Msg", "Renumbered the order of"), Subject},
    {QT_TRANSLATE_NOOP("Msg", "Added a lane rule"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Removed a lane rule"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "New tag"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Deleted the tag"), Subject},
    {QT_TRANSLATE_NOOP("Msg", "Restored the tag"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Tagged"), Other},
    {QT_TRANSLATE_NOOP("Msg", "Untagged"), Other},
    {QT_TRANSLATE_NOOP("Msg", "New goal"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Renamed a goal"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Goal description"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Deleted the goal"), Subject},
    {QT_TRANSLATE_NOOP("Msg", "Added to the goal"), Other},
    {QT_TRANSLATE_NOOP("Msg", "Removed from the goal"), Other},
    {QT_TRANSLATE_NOOP("Msg", "New contributor"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Renamed a contributor"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Removed a contributor"), Nothing},
    {QT_TRANSLATE_NOOP("Msg", "Restored the contributor"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Claimed the contributor"), Subject},
    {QT_TRANSLATE_NOOP("Msg", "Linked an email address"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Unlinked an email address"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Assigned"), Other},
    {QT_TRANSLATE_NOOP("Msg", "Unassigned"), Other},
    {QT_TRANSLATE_NOOP("Msg", "Comment"), OwnText, "comment"},
    {QT_TRANSLATE_NOOP("Msg", "Edited comment"), OwnText, "comment"},
    {QT_TRANSLATE_NOOP("Msg", "Deleted a comment"), Nothing},
    {QT_TRANSLATE_NOOP("Msg", "Attached"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Deleted an attachment"), Nothing},
    {QT_TRANSLATE_NOOP("Msg", "Connected a repository"), OwnText},
    {QT_TRANSLATE_NOOP("Msg", "Changed a repository's settings"), Nothing},
    {QT_TRANSLATE_NOOP("Msg", "Disconnected a repository"), Nothing},
    {QT_TRANSLATE_NOOP("Msg", "A change that this version cannot read"), Nothing},
}};

/// Names a board or a lane, with how many issues a change to it carries along.
QString containerName(const Board &board, const Board *earlier, const Event &event, std::string_view id)
{
    const Board &known = earlier && earlier->node(id) ? *earlier : board;
    const Node *node = known.node(id);
    if (!node || (node->kind != NodeKind::Lane && node->kind != NodeKind::Board))
        return {};
    const QString name = shortened(nameForReader(board, earlier, EntityKind::Node, id), 60);
    const QString named =
        (node->kind == NodeKind::Lane ? Msg::tr("Lane “%1”") : Msg::tr("Board “%1”")).arg(name);
    std::size_t issues = 0;
    if (event.action == Action::MoveNode || event.action == Action::DeleteNode) {
        for (const Node *lane : node->kind == NodeKind::Lane ? Nodes{node} : lanesOf(known, *node))
            issues += issuesIn(known, *lane).size();
    }
    return issues == 0 ? named : Msg::tr("%1 with %n issue(s)", nullptr, static_cast<int>(issues)).arg(named);
}

/// What an event changes, unless that is an issue, or the event's own words name it.
QString subjectName(const Event &event, const Board &board, const Board *earlier)
{
    const ActionSpec &spec = event.spec();
    const QString name = shortened(nameForReader(board, earlier, spec.subject, event.subject), 60);
    if (event.action == Action::AddLane)
        return containerName(board, earlier, event, event.other);
    if (event.action == Action::EditRepo || event.action == Action::DisconnectRepo)
        return Msg::tr("Repository “%1”").arg(shortened(qs(event.subject), 60));
    if (spec.creates && !(earlier && creationOf(*earlier, spec.subject, event.subject)))
        return {};
    switch (spec.subject) {
    case EntityKind::Node: return containerName(board, earlier, event, event.subject);
    case EntityKind::Tag: return Msg::tr("Tag “%1”").arg(name);
    case EntityKind::Goal: return Msg::tr("Goal “%1”").arg(name);
    case EntityKind::Contributor: return Msg::tr("Contributor “%1”").arg(name);
    case EntityKind::Comment:
    case EntityKind::Attachment: {
        const Board &known = earlier ? *earlier : board;
        const Remark *remark =
            (spec.subject == EntityKind::Comment ? known.comments : known.attachments).find(event.subject);
        return remark ? QStringLiteral("“%1”").arg(shortened(qs(remark->written->text).simplified(), 60))
                      : QString();
    }
    default: return {};
    }
}

} // namespace

QString nameForReader(const Board &board, const Board *earlier, EntityKind entity, std::string_view id)
{
    if (!earlier || creationOf(*earlier, entity, id))
        return nameOfEntity(earlier ? *earlier : board, entity, id);
    const Event *creation = creationOf(board, entity, id);
    return creation ? qs(creation->text) : QString();
}

Change describeEvent(const Event &event, const Board &board, const Board *earlier)
{
    const Wording &wording =
        Wordings[static_cast<std::size_t>(event.readable() ? event.action : Action::Unknown)];
    Change change{Msg::tr(wording.what)};
    const ActionSpec &spec = event.spec();
    switch (wording.shows) {
    case OwnText: change.text = qs(event.text); break;
    case Subject: change.text = nameForReader(board, earlier, spec.subject, event.subject); break;
    case Other: change.text = nameForReader(board, earlier, spec.other, event.other); break;
    case Nothing: break;
    }
    if (earlier && wording.shows == OwnText)
        change.before = replacedText(*earlier, event);
    if (event.action == Action::DeleteComment && board.comments.find(event.subject))
        change.before = qs(board.comments.find(event.subject)->written->text);
    if (const Node *node = board.node(event.node()); node && node->kind == NodeKind::Issue)
        change.field = wording.field;
    else if (node && (event.action == Action::EditTitle || event.action == Action::EditDescription))
        change.what = (node->kind == NodeKind::Lane ? Msg::tr("%1 of a lane") : Msg::tr("%1 of a board"))
                          .arg(change.what);
    return change;
}

Change describeWithSubject(const Event &event, const Board &board, const Board *earlier)
{
    Change change = describeEvent(event, board, earlier);
    if (const QString subject = event.readable() ? subjectName(event, board, earlier) : QString();
        !subject.isEmpty())
        change.what = revealed(subject) + " · " + change.what;
    if (event.action == Action::ConnectRepo || event.action == Action::EditRepo) {
        for (const auto &[key, value] : event.extras ? *event.extras : TextPairs()) {
            if (value != event.text && value != event.subject)
                change.text += (change.text.isEmpty() ? "" : ", ") + qs(key) + u'=' + qs(value);
        }
    }
    return change;
}

Change describeLink(const Link &link, const Board &board, const Board *earlier)
{
    return {(link.removed ? Msg::tr("Unlinked: %1") : Msg::tr("Linked: %1")).arg(qs(link.kind)),
            qs(refOf(link.to)) + u' ' + nameForReader(board, earlier, EntityKind::Node, link.to)};
}

Change describeResult(const Progress &result, qsizetype criteria)
{
    const QString state = std::array{Msg::tr("started"), Msg::tr("done"), Msg::tr("failed"),
                                     Msg::tr("blocked"), Msg::tr("declined")}[result.state];
    QStringList numbers;
    for (const int number : result.met)
        numbers << QString::number(number);
    if (numbers.isEmpty())
        return {Msg::tr("Result"), criteria == 0 ? state : Msg::tr("%1, with no criterion met").arg(state)};
    return {
        Msg::tr("Result"),
        Msg::tr("%1. Criteria met: %3 (of %2)").arg(state, QString::number(criteria), numbers.join(", "))};
}

Change describeField(const FieldValue &field, const Board &board, const Board *earlier)
{
    const QString value = field.value.empty() ? Msg::tr("none") : qs(field.value);
    switch (field.name) {
    case FieldName::Priority: return {Msg::tr("Priority"), value};
    case FieldName::Due: return {Msg::tr("Due date"), value};
    case FieldName::Estimate: return {Msg::tr("Estimate"), value};
    case FieldName::Target: break;
    }
    const QString goal = shortened(nameForReader(board, earlier, EntityKind::Goal, field.owner), 60);
    return {revealed(Msg::tr("Goal “%1”").arg(goal)) + " · " + Msg::tr("Target date"), value};
}

} // namespace dd
