#include "service/issues/issuepage.h"

#include "base/text.h"
#include "board/mentions.h"
#include "service/claims/claimbook.h"
#include "service/issues/attachments.h"
#include "service/repos/crosslinks.h"
#include "service/view/origins.h"

#include <set>

namespace dd {

namespace {

QJsonArray linksJson(const SharedReader &view, const Node &issue, bool outgoing)
{
    QJsonArray links;
    for (const Link *found : view.linksOf(issue)) {
        const Link &link = *found;
        if ((outgoing ? link.from : link.to) != issue.id)
            continue;
        const Node &other = *view.board().node(outgoing ? link.to : link.from);
        links << QJsonObject{{"kind", qs(link.kind)},
                             {outgoing ? "target" : "source", qs(refOf(other.id))},
                             {"id", view.idOf(other.id)},
                             {"title", qs(other.title)},
                             {"trust", qs(nameOf(view.trustOf(other)))},
                             {"done", isDone(view.board(), other)}};
    }
    for (const CrossLink *link : view.crossLinks().of(issue)) {
        if (const LinkEnd &other = outgoing ? link->to : link->from; other.issue != &issue) {
            links << QJsonObject{{"kind", qs(link->kind)},
                                 {outgoing ? "target" : "source", other.ref()},
                                 {"id", qs(issueOf(other.id))},
                                 {"repo", other.label},
                                 {"title", other.issue ? qs(other.issue->title) : Msg::tr("Out of reach")},
                                 {"trust", qs(nameOf(Trust::Unverified))},
                                 {"done", other.isDone()},
                                 {"theirs", !link->ours}};
        }
    }
    return links;
}

/// The names of the parts of an issue that differ on the cleared board; "issue" if it is not there at all.
QJsonArray differencesForGatekeeper(const SharedReader &view, const Node &issue)
{
    const Board &cleared = view.session().projection().cleared().board();
    const Node *theirs = cleared.node(issue.id);
    if (!theirs || !isVisible(cleared, *theirs))
        return {"issue"};
    const Board &board = view.board();
    const auto commentsOf = [](const Board &of, const Node &node) {
        std::vector<Digest> digests;
        for (const Index index : node.comments) {
            if (!of.comments[index].deleted)
                digests.push_back(of.comments[index].written->digest());
        }
        std::ranges::sort(digests);
        return digests;
    };
    const auto sorted = [](const QJsonArray &names) {
        QStringList list = QVariant(names.toVariantList()).toStringList();
        list.sort();
        return list;
    };
    QJsonArray parts;
    const auto compare = [&](const char *part, bool same) {
        if (!same)
            parts << part;
    };
    compare("title", issue.title == theirs->title);
    compare("description", issue.description == theirs->description);
    compare("lane", parentOf(board, issue).id == parentOf(cleared, *theirs).id);
    compare("tags", sorted(namesOf(board.tags, issue.tags, true)) ==
                        sorted(namesOf(cleared.tags, theirs->tags, true)));
    compare("assignees", sorted(namesOf(board.contributors, issue.assignees, false)) ==
                             sorted(namesOf(cleared.contributors, theirs->assignees, false)));
    compare("comments", commentsOf(board, issue) == commentsOf(cleared, *theirs));
    return parts;
}

/// The issues whose refs stand in an issue's texts, by ref.
QJsonObject mentionsJson(const SharedReader &view, const Node &issue)
{
    constexpr std::size_t MostLookedUp = 30;
    std::set<std::string_view> refs;
    const auto note = [&](const Mention &mention) {
        if (mention.label.empty() && refs.size() < MostLookedUp)
            refs.insert(mention.ref);
    };
    forEachMentionIn(view.board(), issue, note);
    QJsonObject mentions;
    for (const std::string_view ref : refs) {
        if (const auto other = findIssue(view.board(), ref))
            mentions[qs(ref)] = QJsonObject{{"title", qs((*other)->title)},
                                            {"lane", qs(parentOf(view.board(), **other).title)}};
    }
    return mentions;
}

/// So that an author can read why its words are gone.
QJsonArray rejectionsJson(const Projection &projection, const Node &issue)
{
    QJsonArray rejections;
    Records exclusions = projection.ledger().ofKind(RecordKind::Exclude);
    std::ranges::sort(exclusions, happensBefore);
    for (const Record *record : exclusions) {
        if (record->lines.empty() || projection.clearance().exclusionOf(record->lines.front()) != record)
            continue;
        if (const FlatJson body = record->body(); body.text("issue") == issue.id) {
            rejections << QJsonObject{{"by", qs(projection.roster().find(record->key)->name)},
                                      {"kind", qs(body.text("why"))},
                                      {"author", qs(body.text("about"))},
                                      {"reason", qs(body.text("reason"))},
                                      {"time", isoTime(record->time)}};
        }
    }
    return rejections;
}

} // namespace

QJsonArray namesOf(const Table<Label> &table, const std::vector<Index> &indices, bool liveOnly)
{
    QJsonArray names;
    for (const Index index : indices) {
        if (table[index].live || !liveOnly)
            names << qs(table[index].name);
    }
    return names;
}

QJsonObject briefIssueJson(const SharedReader &view, const Node &issue)
{
    const Board &board = view.board();
    const Node &lane = parentOf(board, issue);
    QJsonObject json{{"assignees", namesOf(board.contributors, issue.assignees, false)},
                     {"board", qs(parentOf(board, lane).title)},
                     {"closed", isClosed(board, issue)},
                     {"id", view.idOf(issue.id)},
                     {"lane", qs(lane.title)},
                     {"ref", qs(refOf(issue.id))},
                     {"tags", namesOf(board.tags, issue.tags, true)},
                     {"title", qs(issue.title)},
                     {"trust", qs(nameOf(view.trustOf(issue)))}};
    if (const Label *goal = goalOf(board, issue))
        json["goal"] = qs(goal->name);
    return json;
}

QJsonObject issueJson(const SharedReader &view, const Node &issue)
{
    QJsonObject json = briefIssueJson(view, issue);
    json["description"] = qs(issue.description);
    return json;
}

void addHolder(const SharedReader &view, const Node &issue, QJsonObject &json)
{
    if (view.isGated() || view.moment())
        return;
    const ClaimBook &book = ClaimBook::of(view.session());
    if (const Claim *claim = book.holderOf(issue.id)) {
        json["holder"] = book.nameOf(*claim);
        json["claim"] = book.isStale(*claim) ? "stale" : claim->confirmed ? "confirmed" : "provisional";
    }
}

QString commentIdOf(const SharedReader &view, const Node &issue, std::string_view comment)
{
    if (!view.isGated())
        return qs(comment);
    // A comment's own id is text that its author chose and that no person has read.
    const auto position = std::ranges::find(issue.comments, view.board().comments.indexOf(comment));
    return qs(refOf(issue.id)) + u'-' + QString::number(position - issue.comments.begin() + 1);
}

QJsonArray commentsJson(const SharedReader &view, const Node &issue)
{
    QJsonArray comments;
    for (const Index index : issue.comments) {
        const Remark &comment = view.board().comments[index];
        if (comment.deleted)
            continue;
        // The words are those of whoever wrote them last.
        const Provenance words = view.provenanceOf(*comment.written);
        QJsonObject json{
            {"id", commentIdOf(view, issue, comment.id)},
            {"author", words.author},
            {"body", qs(comment.written->text)},
            {"trust", qs(nameOf(words.trust))},
            {"edited", comment.written != comment.created},
            {"time", isoTime(comment.written == comment.created ? timeOfCreation(view, *comment.created)
                                                                : words.time)}};
        if (!view.isGated() && comment.created->line.source->actor == view.session().identity().actor.id)
            json["mine"] = true;
        comments << json;
    }
    return comments;
}

QJsonObject issueDetailJson(const SharedReader &view, const Node &issue)
{
    QJsonObject json = issueJson(view, issue);
    const Provenance origin = view.provenanceOf(*issue.created);
    json["author"] = origin.author;
    json["created"] = isoTime(timeOfCreation(view, *issue.created));
    if (issue.described)
        json["descriptionBy"] = view.provenanceOf(*issue.described).author;
    addHolder(view, issue, json);
    json["comments"] = commentsJson(view, issue);
    json["links"] = linksJson(view, issue, true);
    json["backlinks"] = linksJson(view, issue, false);
    if (view.isGated())
        return json;
    const Projection &projection = view.session().projection();
    json["laneId"] = qs(parentOf(view.board(), issue).id);
    json["attachments"] = attachmentsJson(view, issue);
    json["mentions"] = mentionsJson(view, issue);
    if (const ImportOrigin *from = originOf(view, issue))
        json["imported"] = QJsonObject{{"key", from->key},
                                       {"author", from->author},
                                       {"closed", from->closed == 0 ? QJsonValue() : isoTime(from->closed)}};
    json["rejections"] = rejectionsJson(projection, issue);
    json["gatekeeperDiffers"] = projection.clearance().isProtected() && !view.moment()
                                    ? differencesForGatekeeper(view, issue)
                                    : QJsonArray();
    return json;
}

} // namespace dd
