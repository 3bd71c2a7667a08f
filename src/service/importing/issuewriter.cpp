#include "service/importing/issuewriter.h"

#include "base/text.h"
#include "board/structure.h"
#include "log/media.h"
#include "trust/lineweigher.h"

namespace dd {

std::int64_t bitsOf(std::initializer_list<Use> uses)
{
    std::int64_t bits = 0;
    for (const Use use : uses)
        bits |= std::int64_t(1) << static_cast<unsigned>(use);
    return bits;
}

bool saysAllOf(std::initializer_list<Use> uses, std::int64_t covers, const ImportOrigin &earlier)
{
    return (covers & bitsOf(uses)) != 0 && (earlier.covers & bitsOf(uses) & ~covers) == 0;
}

bool coversState(std::int64_t covers)
{
    using enum Use;
    return (covers & bitsOf({Status, Closed, Category, Resolution, Archived})) != 0;
}

QString stateOf(const ForeignIssue &issue)
{
    return shortened(
        QString::number(static_cast<int>(issue.standing)) + issue.status + issue.board + issue.lane, 100);
}

void IssueWriter::place(Action action, std::string_view lane, JsonWriter fields)
{
    add(action, fields.text("parent", lane).text("rank", m_plan.planner.rankIn(m_id, NodeKind::Issue, lane)));
}

void IssueWriter::create(const MatchedIssue &issue)
{
    m_id = issue.id;
    m_earlier = nullptr;
    m_changes = {};
    const ImportedWording wording = ImportedWording::of(*issue.foreign);
    reshaped += wording.isReshaped ? 1 : 0;
    place(Action::AddIssue, m_places.laneFor(*issue.foreign), JsonWriter().text("name", wording.title));
    if (!wording.description.empty())
        add(Action::EditDescription, JsonWriter().text("md", wording.description));
    writeAllElse(*issue.foreign, wording);
    if (issue.foreign->standing == Standing::Finished && m_plan.board.node(ClosedLaneId))
        place(Action::CloseIssue, ClosedLaneId);
}

IssueChanges IssueWriter::update(const MatchedIssue &issue)
{
    using enum Use;
    m_id = issue.id;
    m_earlier = issue.earlier;
    m_changes = {};
    const Node &node = *m_earlier->node;
    const ImportedWording wording = ImportedWording::of(*issue.foreign);
    writeText(Action::EditTitle, wording.title, node.title, node.titled, m_earlier->title);
    if (saysAllOf({Description}, m_covers, m_earlier->origin) ||
        (m_earlier->description.empty() && !node.described) ||
        (m_earlier->origin.covers != 0 && (m_earlier->origin.covers & ~m_covers) == 0))
        writeText(Action::EditDescription, wording.description, node.description, node.described,
                  m_earlier->description);
    writeAllElse(*issue.foreign, wording);
    if (coversState(m_covers))
        writeState(*issue.foreign);
    m_changes.brought.removeDuplicates();
    m_changes.kept.removeDuplicates();
    return std::move(m_changes);
}

void IssueWriter::writeAllElse(const ForeignIssue &issue, const ImportedWording &wording)
{
    using enum Action;
    writeLabels(AddIssueTag, RemoveIssueTag, m_places.tagsOf(issue),
                {Use::Tags, Use::Type, Use::Priority, Use::Status});
    writeLabels(AddAssignee, RemoveAssignee, issue.assignees, {Use::Assignees});
    writeLabels(AddIssueGoal, RemoveIssueGoal, {issue.goal}, {Use::Goal});
    writeFields(issue);
    writeComments(wording);
    writeImages(issue);
}

void IssueWriter::writeText(Action action, const std::string &text, std::string_view here,
                            const Event *writer, std::string_view said)
{
    const char *part = nameOf(action == Action::EditTitle ? Use::Title : Use::Description);
    // A table does not keep the blanks around a text.
    if (trimmed(text) == trimmed(here) || trimmed(text) == trimmed(said))
        return;
    if (writer && !isImported(*writer)) {
        m_changes.kept << part;
        return;
    }
    add(action, JsonWriter().text(specOf(action).textKey, text));
    m_changes.brought << part;
}

void IssueWriter::writeState(const ForeignIssue &issue)
{
    const Board &board = m_plan.board;
    const Node &node = *m_earlier->node;
    const ImportOrigin &origin = m_earlier->origin;
    const bool isFinished = issue.standing == Standing::Finished;
    const bool wasFinished =
        m_earlier->lane.empty() ? isClosed(board, node) : m_earlier->lane == ClosedLaneId;
    // Version 0.1.0 did not record a status, and put what was postponed with what was ready.
    const bool isInNewState = origin.state.isEmpty()
                                  ? issue.standing != Standing::Open
                                  : origin.state != stateOf(issue) ||
                                        (!origin.lane.isEmpty() && origin.lane != qs(m_earlier->lane));
    if (isFinished == wasFinished && (isFinished || !isInNewState))
        return;
    const std::string lane = isFinished ? std::string(ClosedLaneId) : m_places.laneFor(issue);
    if (lane == parentOf(board, node).id || lane == m_earlier->lane || (isFinished && isDone(board, node)))
        return;
    // Moving it to another lane here says nothing against closing it.
    if (isFinished ? m_earlier->isDecidedHere : !isImported(*node.entered)) {
        m_changes.kept << nameOf(Use::Status);
        return;
    }
    place(isFinished              ? Action::CloseIssue
          : isClosed(board, node) ? Action::ReopenIssue
                                  : Action::MoveNode,
          lane);
    m_changes.lane = lane;
    m_changes.brought << nameOf(Use::Status);
}

void IssueWriter::writeLabels(Action adding, Action removing, const QStringList &names,
                              std::initializer_list<Use> uses)
{
    const EntityKind kind = specOf(adding).other;
    const char *part = nameOf(*uses.begin());
    const auto history =
        m_earlier ? std::span(m_earlier->labels) : std::span<const EarlierIssue::Labelling>();
    const std::vector<const Label *> here =
        m_earlier ? labelsOn(m_plan.board, *m_earlier->node, kind) : std::vector<const Label *>();
    const auto isTheirs = [&](std::string_view id) {
        return std::ranges::any_of(history,
                                   [&](const auto &label) { return label.id == id && !label.isImports; });
    };
    const auto write = [&](Action action, std::string_view id) {
        add(action, JsonWriter().text(specOf(action).otherKey, id));
        m_changes.brought << part;
    };
    std::vector<std::string> wanted;
    for (const QString &name : names) {
        // It may have been renamed or deleted here.
        const auto known = std::ranges::find_if(history, [&](const auto &label) {
            const Event *creation = label.kind == kind ? creationOf(m_plan.board, kind, label.id) : nullptr;
            return creation && sameIgnoringCase(creation->text, name.toStdString());
        });
        if (std::string id = known == history.end() ? m_places.labelFor(kind, name) : std::string(known->id);
            !id.empty() && !contains(wanted, id))
            wanted.push_back(std::move(id));
    }
    bool hasOtherGoal = false;
    for (const Label *label : here) {
        if (std::erase(wanted, label->id) > 0)
            continue;
        if (!isTheirs(label->id) && saysAllOf(uses, m_covers, m_earlier->origin))
            write(removing, label->id);
        else
            hasOtherGoal = hasOtherGoal || (kind == EntityKind::Goal && label->live);
    }
    for (const std::string &id : wanted) {
        if (hasOtherGoal && !isTheirs(id))
            m_changes.kept << part;
        else if (!isTheirs(id))
            write(adding, id);
    }
}

std::string IssueWriter::importsLastWord(const std::string &key)
{
    if (!m_importsFields) {
        Records records = m_plan.projection.ledger().ofKind(RecordKind::Field);
        std::erase_if(records, [this](const Record *record) {
            return !m_plan.projection.imports().hasWritten(*record);
        });
        std::ranges::sort(records, isSignedEarlier);
        m_importsFields.emplace();
        for (const Record *record : records)
            m_importsFields->take(*record);
    }
    const IssueRecord *word = m_importsFields->find(key);
    return word ? word->value : "";
}

void IssueWriter::writeFields(const ForeignIssue &issue)
{
    const auto write = [&](FieldName name, const QString &given, std::initializer_list<Use> uses) {
        const std::string value =
            given.isEmpty() ? "" : cleanFieldValue(name, given.toStdString()).value_or("");
        if (value.empty() && !(m_earlier && saysAllOf(uses, m_covers, m_earlier->origin)))
            return;
        IssueRecord field = IssueRecord::of(FieldValue{m_id, name, value});
        const IssueRecord *here = m_earlier ? m_plan.projection.proposedRecords().find(field.key()) : nullptr;
        if (value == (here ? here->value : ""))
            return;
        if (!here || m_plan.projection.imports().hasWritten(*here->record)) {
            m_plan.records.push_back(std::move(field));
            m_changes.brought << nameOf(name);
        } else if (value != importsLastWord(field.key())) {
            m_changes.kept << nameOf(name);
        }
    };
    write(FieldName::Priority, issue.priority, {Use::Priority});
    write(FieldName::Due, issue.due, {Use::Due});
    write(FieldName::Estimate, issue.estimate, {Use::Estimate, Use::Seconds, Use::Minutes});
}

void IssueWriter::writeComments(const ImportedWording &wording)
{
    std::vector<const Remark *> unmatched;
    for (const Index index : m_earlier ? m_earlier->node->comments : std::vector<Index>())
        unmatched.push_back(&m_plan.board.comments[index]);
    std::size_t count = unmatched.size();
    const auto take = [&](const auto &isIt) -> const Remark * {
        const auto found = std::ranges::find_if(unmatched, isIt);
        const Remark *remark = found == unmatched.end() ? nullptr : *found;
        std::erase(unmatched, remark);
        return remark;
    };
    std::vector<const ImportedWording::Comment *> others;
    for (const ImportedWording::Comment &comment : wording.comments) {
        if (!take([&](const Remark *remark) { return remark->written->text == comment.text; }) &&
            !take([&](const Remark *remark) {
                return remark->created->text == comment.text && !isImported(*remark->written);
            }))
            others.push_back(&comment);
    }
    for (const ImportedWording::Comment *comment : others) {
        const std::string named = m_places.labelFor(EntityKind::Contributor, comment->author);
        const std::string &author = named.empty() ? m_plan.planner.actor().id : named;
        // Version 0.1.0 read times in another zone, and knew Jira's people by their ids alone.
        const Remark *edited = take([&](const Remark *remark) {
            const std::int64_t time = timeOfId(remark->id).value_or(0);
            return isImported(*remark->created) &&
                   (m_earlier->origin.state.isEmpty()
                        ? isSameTime(time, comment->time)
                        : time == comment->time && remark->created->rankOrAuthor == author);
        });
        if (edited && (edited->deleted || !isImported(*edited->written)))
            continue;
        const std::string id = edited ? std::string(edited->id)
                                      : m_plan.idFor(qs(m_id) + QString::number(++count), comment->time);
        JsonWriter fields = JsonWriter().text("id", id).text("issue", m_id);
        m_plan.planner.add(edited ? Action::EditComment : Action::AddComment,
                           (edited ? fields : fields.text("author", author)).text("md", comment->text));
        m_changes.brought << nameOf(Use::Comments);
    }
}

void IssueWriter::writeImages(const ForeignIssue &issue)
{
    for (const ForeignIssue::Attachment &image : issue.attachments) {
        const std::string name = mediaNameOf(viewOf(image.bytes)).value_or("");
        if (m_earlier && std::ranges::any_of(m_earlier->node->attachments, [&](Index index) {
                return imagePathOf(*m_plan.board.attachments[index].created).ends_with(name);
            }))
            continue;
        const auto file = planAttachment(m_plan.planner, Node{.id = m_id}, m_plan.planner.freshId(),
                                         image.name.toStdString(), viewOf(image.bytes),
                                         m_places.labelFor(EntityKind::Contributor, image.author));
        if (!file) {
            ++lostImages;
            continue;
        }
        m_plan.images[*file] = image.bytes.toStdString();
        m_changes.brought << "attachments";
    }
}

} // namespace dd
