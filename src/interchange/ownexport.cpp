#include "interchange/ownexport.h"

#include "base/result.h"
#include "interchange/dates.h"

#include <QJsonObject>
#include <QSet>
#include <QVariant>

namespace dd {

namespace {

std::vector<ForeignPlace> placesIn(const QJsonValue &list)
{
    std::vector<ForeignPlace> places;
    for (const QJsonValue place : list.toArray())
        places.push_back({place["id"].toString(), place["title"].toString(), place["description"].toString(),
                          place["target"].toString(), place["rules"].toVariant().toStringList(),
                          placesIn(place["lanes"])});
    return places;
}

/// Returns how many of its links lead to other projects.
int readLinks(const QJsonValue &row, ForeignIssue &issue)
{
    int foreign = 0;
    for (const bool isOutward : {true, false}) {
        for (const QJsonValue link : row[isOutward ? "links" : "backlinks"].toArray()) {
            if (link["repo"].isString())
                ++foreign;
            else
                issue.links.push_back({link["kind"].toString(), isOutward, link["id"].toString()});
        }
    }
    for (const QJsonValue link : row["imported"]["awaitedLinks"].toArray())
        issue.links.push_back({link["kind"].toString(), link["target"].isString(),
                               link["target"].toString(link["source"].toString())});
    return foreign;
}

ForeignIssue issueIn(const QJsonValue &row, DateReader &dates)
{
    // An issue that came from yet another tracker goes on saying so.
    const QJsonValue origin = row["imported"];
    const bool isClosed = row["closed"].toBool();
    ForeignIssue issue{.key = origin["key"].toString(),
                       .serial = origin["serial"].toString(),
                       .uid = origin["uid"].toString(),
                       .url = origin["url"].toString(),
                       .ownId = row["id"].toString(),
                       .identity = row["id"].toString().toLower(),
                       .title = row["title"].toString(),
                       .body = row["description"].toString(),
                       .author = origin["author"].toString(row["author"].toString()),
                       .standing = isClosed ? Standing::Finished : Standing::Open,
                       .tags = row["tags"].toVariant().toStringList(),
                       .assignees = row["assignees"].toVariant().toStringList(),
                       .priority = row["priority"].toString(),
                       .due = row["due"].toString(),
                       .estimate = row["estimate"].toVariant().toString(),
                       .goal = row["goal"].toString(),
                       .board = isClosed ? QString() : row["board"].toString(),
                       .lane = isClosed ? QString() : row["lane"].toString(),
                       .laneId = row[isClosed ? "closedFrom" : "laneId"].toString(),
                       .created = dates.read(row["created"].toString()),
                       .closedAt = dates.read(origin["closed"].toString()),
                       .moved = dates.read(row["moved"].toString(origin["closed"].toString()))};
    for (const QJsonValue comment : row["comments"].toArray())
        issue.comments.push_back({comment["name"].toString(comment["author"].toString()),
                                  comment["body"].toString(), dates.read(comment["time"].toString())});
    for (const QJsonValue image : row["attachments"].toArray())
        issue.attachments.push_back({image["name"].toString(), image["author"].toString(),
                                     QByteArray::fromBase64(image["data"].toString().toLatin1())});
    return issue;
}

void markPostponed(ForeignTracker &tracker)
{
    QSet<QString> backlogs;
    for (const ForeignPlace &board : tracker.boards) {
        for (const ForeignPlace &lane : board.lanes) {
            if (lane.rules.contains("backlog"))
                backlogs.insert(lane.id);
        }
    }
    for (ForeignIssue &issue : tracker.issues) {
        if (issue.standing == Standing::Open && backlogs.contains(issue.laneId))
            issue.standing = Standing::Postponed;
    }
}

} // namespace

bool isOwnExport(const QJsonArray &records)
{
    const QJsonValue first = records.at(0);
    return first["project"]["boards"].isArray() ||
           (first["ref"].isString() && first["trust"].isString() && first["lane"].isString());
}

void readOwnExport(const QJsonArray &records, ForeignTracker &tracker)
{
    using enum Use;
    tracker.format = "Deaddrop";
    tracker.covers = {Title, Status, Tags, Assignees, Priority, Due, Estimate, Goal};
    DateReader dates({});
    int foreignLinks = 0;
    for (const QJsonValue row : records) {
        if (const QJsonValue project = row["project"]; project.isObject()) {
            tracker.boards = placesIn(project["boards"]);
            tracker.goals = placesIn(project["goals"]);
            tracker.tags = project["tags"].toVariant().toStringList();
        }
        // `issue list` gives less than an export does.
        if (row["description"].isString())
            tracker.covers.insert(Description);
        if (row["links"].isArray())
            tracker.covers.insert(Dependencies);
        if (!row["title"].toString().trimmed().isEmpty())
            foreignLinks += readLinks(row, tracker.issues.emplace_back(issueIn(row, dates)));
        else if (row.toObject().keys() != QStringList{"project"})
            ++tracker.skipped;
    }
    markPostponed(tracker);
    tracker.warnings << dates.warnings();
    if (tracker.skipped > 0)
        tracker.warnings << Msg::tr("Left out for having no title: %1.").arg(tracker.skipped);
    if (foreignLinks > 0)
        tracker.warnings << Msg::tr("Links to other projects were left out: %1.").arg(foreignLinks);
}

} // namespace dd
