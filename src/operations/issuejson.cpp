#include "operations/issuejson.h"

#include "base/text.h"
#include "log/ids.h"

namespace dd {

namespace {

QJsonArray linksJson(const std::vector<LinkedIssue> &links, const char *endKey)
{
    QJsonArray rows;
    for (const LinkedIssue &link : links) {
        QJsonObject json{
            {"kind", link.kind},           {endKey, link.ref}, {"id", link.id}, {"title", link.title},
            {"trust", toJson(link.trust)}, {"done", link.done}};
        if (!link.repo.isEmpty()) {
            json["repo"] = link.repo;
            json["theirs"] = link.theirs;
        }
        rows << json;
    }
    return rows;
}

} // namespace

static QJsonObject toJson(const Rejection &rejection)
{
    return {{"by", rejection.by},
            {"kind", rejection.kind},
            {"author", rejection.author},
            {"reason", rejection.reason},
            {"time", isoTime(rejection.time)}};
}

static QString toJson(IssuePart part)
{
    return nameAmong({"issue", "title", "description", "lane", "tags", "assignees", "comments"}, part);
}

void addHolding(QJsonObject &json, const Holding &holding)
{
    if (holding.claim != ClaimState::None) {
        json["holder"] = holding.holder;
        json["claim"] = nameAmong({"", "confirmed", "provisional", "stale"}, holding.claim);
    }
}

QJsonObject toJson(const Progress &progress)
{
    QJsonArray met;
    std::ranges::copy(progress.met, std::back_inserter(met));
    return {{"state", nameOf(progress.state)}, {"met", met}};
}

QJsonObject toJson(const IssueSummary &issue)
{
    // In the order of the keys, which is the quickest for a long list.
    QJsonObject json{{"assignees", toJson(issue.assignees)},
                     {"board", issue.board},
                     {"closed", issue.closed},
                     {"due", textOrNull(issue.due)},
                     {"estimate", issue.estimate == 0 ? QJsonValue() : issue.estimate},
                     {"id", issue.id},
                     {"isOrder", issue.isOrder},
                     {"lane", issue.lane},
                     {"priority", textOrNull(issue.priority)},
                     {"ref", issue.ref},
                     {"tags", toJson(issue.tags)},
                     {"title", issue.title},
                     {"trust", toJson(issue.trust)}};
    addIfAny(json, "goal", issue.goal);
    addIfAny(json, "oldKey", issue.oldKey);
    if (issue.awaitsAdoption)
        json["awaitsAdoption"] = true;
    if (issue.progress)
        json["progress"] = toJson(*issue.progress);
    if (!issue.proposed.isEmpty())
        json["proposed"] = toJson(issue.proposed);
    return json;
}

QJsonObject toJson(const Issue &issue)
{
    QJsonObject json = toJson(static_cast<const IssueSummary &>(issue));
    json["description"] = issue.description;
    return json;
}

QJsonObject toJson(const IssueCard &card)
{
    QJsonObject json = toJson(static_cast<const IssueSummary &>(card));
    json["comments"] = card.comments;
    json["blocked"] = card.blocked;
    json["created"] = isoTime(card.created);
    json["moved"] = isoTime(card.moved);
    addHolding(json, card.holding);
    return json;
}

QJsonObject toJson(const Comment &comment)
{
    QJsonObject json{{"id", comment.id},         {"author", comment.author},
                     {"body", comment.body},     {"trust", toJson(comment.trust)},
                     {"edited", comment.edited}, {"time", isoTime(comment.time)}};
    if (comment.awaitsAdoption)
        json["awaitsAdoption"] = true;
    if (comment.mine)
        json["mine"] = true;
    return json;
}

QJsonObject toJson(const IssueDetail &detail)
{
    QJsonObject json = toJson(static_cast<const Issue &>(detail));
    json["author"] = detail.author;
    json["created"] = isoTime(detail.created);
    addIfGiven(json, "descriptionBy", detail.descriptionBy);
    addHolding(json, detail.holding);
    json["comments"] = toJson(detail.comments);
    json["links"] = linksJson(detail.links, "target");
    json["backlinks"] = linksJson(detail.backlinks, "source");
    json["criteria"] = toJson(detail.criteria);
    if (detail.asGiven)
        json["asGiven"] = toJson(*detail.asGiven);
    return json;
}

QJsonObject toJson(const IssuePage &page)
{
    QJsonObject json = toJson(static_cast<const IssueDetail &>(page));
    json["laneId"] = page.laneId;
    json["attachments"] = toJson(page.attachments);
    QJsonObject mentions;
    for (const MentionedIssue &mention : page.mentions)
        mentions[mention.ref] = QJsonObject{{"title", mention.title}, {"lane", mention.lane}};
    json["mentions"] = mentions;
    if (const auto &origin = page.imported) {
        QJsonObject imported{{"key", origin->key},
                             {"author", origin->author},
                             {"closed", origin->closed == 0 ? QJsonValue() : isoTime(origin->closed)}};
        addIfAny(imported, "url", origin->url);
        addIfAny(imported, "serial", origin->serial);
        addIfAny(imported, "uid", origin->uid);
        QJsonArray awaited;
        for (const AwaitedLink &link : page.awaitedLinks)
            awaited << QJsonObject{{"kind", link.kind}, {link.isOutward ? "target" : "source", link.other}};
        if (!awaited.isEmpty())
            imported["awaitedLinks"] = awaited;
        json["imported"] = imported;
    }
    if (page.runningUntil != 0)
        json["runningUntil"] = isoTime(page.runningUntil);
    addUsage(json, page.usage);
    json["rejections"] = toJson(page.rejections);
    json["gatekeeperDiffers"] = toJson(page.gatekeeperDiffers);
    return json;
}

QJsonObject toJson(const GatekeepersIssue &issue)
{
    QJsonObject json = toJson(static_cast<const IssueDetail &>(issue));
    if (issue.awaitingApproval)
        json["awaitingApproval"] = true;
    if (issue.drafts)
        json["drafts"] = toJson(*issue.drafts);
    return json;
}

QJsonObject toJson(const DraftSummary &draft)
{
    QJsonObject json{{"issue", draft.issue},
                     {"action", draft.action},
                     {"text", draft.text},
                     {"state", nameOf(draft.outcome)},
                     {"time", isoTime(draft.time)}};
    addIfAny(json, "reason", draft.reason);
    return json;
}

QJsonObject toJson(const Attachment &attachment)
{
    return {{"id", attachment.id},         {"name", attachment.name},           {"bytes", attachment.bytes},
            {"author", attachment.author}, {"trust", toJson(attachment.trust)}, {"mine", attachment.mine}};
}

QJsonObject toJson(const WrittenIssue &written)
{
    const bool isComment = !written.commentId.isEmpty();
    if (!written.issue)
        return {{"id", isComment ? written.commentId : written.issueId},
                {isComment ? "issue" : "ref", qs(refOf(written.issueId.toStdString()))}};
    QJsonObject json = isComment ? QJsonObject{{"id", written.commentId}, {"issue", written.issue->ref}}
                                 : toJson(*written.issue);
    if (written.awaitingApproval)
        json["awaitingApproval"] = true;
    if (!written.leansOn.isEmpty())
        json["leansOn"] = toJson(written.leansOn);
    addIfAny(json, "warning", written.warning);
    return json;
}

QJsonObject toJson(const LogEntry &entry)
{
    QJsonObject json{{"id", entry.id},
                     {"time", isoTime(entry.time)},
                     {"action", entry.action},
                     {"author", entry.author},
                     {"trust", toJson(entry.trust)}};
    addIfAny(json, "issue", entry.issue);
    return json;
}

QJsonObject toJson(const SharedLogEntry &entry)
{
    QJsonObject json = toJson(static_cast<const LogEntry &>(entry));
    json["hash"] = entry.hash;
    json["what"] = entry.what;
    json["text"] = entry.text;
    json["state"] = nameAmong({"applied", "skipped", "excluded"}, entry.state);
    return json;
}

} // namespace dd
