#include "service/issues/issuetable.h"

#include "base/text.h"
#include "service/issues/issuepage.h"
#include "service/view/origins.h"
#include "service/view/work.h"

namespace dd {

QString groupOf(const SharedReader &view, const Node &issue, std::string_view key)
{
    const Board &board = view.board();
    if (key == "lane" || key == "board")
        return qs((key == "lane" ? parentOf(board, issue) : parentOf(board, parentOf(board, issue))).title);
    if (key == "trust")
        return qs(nameOf(view.trustOf(issue)));
    for (const Label *label : labelsOn(board, issue,
                                       key == "tag"    ? EntityKind::Tag
                                       : key == "goal" ? EntityKind::Goal
                                                       : EntityKind::Contributor)) {
        if (label->live)
            return qs(label->name);
    }
    return {};
}

void sortIssues(const SharedReader &view, Nodes &issues, std::string_view key, bool reverse)
{
    if (key.empty()) {
        if (reverse)
            std::ranges::reverse(issues);
        return;
    }
    // Lanes and boards go in their own order, and what has no heading goes last.
    QHash<QString, std::int64_t> places;
    for (const Node *issue :
         key == "lane" || key == "board" ? issuesInBoardOrder(view.board(), true) : Nodes())
        places.insert(groupOf(view, *issue, key), places.value(groupOf(view, *issue, key), places.size()));
    std::vector<std::pair<std::pair<std::int64_t, QString>, const Node *>> keyed;
    for (const Node *issue : issues) {
        if (key == "created" || key == "moved") {
            keyed.push_back({{key == "created" ? timeOfCreation(view, *issue->created)
                                               : view.provenanceOf(*issue->entered).time,
                              {}},
                             issue});
            continue;
        }
        const QString text = key == "title" ? qs(issue->title) : groupOf(view, *issue, key);
        keyed.push_back({{places.value(text, text.isEmpty() ? 1 : 0), text.toCaseFolded()}, issue});
    }
    std::ranges::stable_sort(keyed, [reverse](const auto &a, const auto &b) {
        return reverse ? b.first < a.first : a.first < b.first;
    });
    std::ranges::transform(keyed, issues.begin(), [](const auto &entry) { return entry.second; });
}

QJsonObject cardJson(const SharedReader &view, const Node &issue)
{
    QJsonObject card = briefIssueJson(view, issue);
    card["comments"] = static_cast<int>(std::ranges::count_if(
        issue.comments, [&](Index comment) { return !view.board().comments[comment].deleted; }));
    card["blocked"] = !isDone(view.board(), issue) && isBlocked(view, issue);
    card["created"] = isoTime(timeOfCreation(view, *issue.created));
    card["moved"] = isoTime(view.provenanceOf(*issue.entered).time);
    addHolder(view, issue, card);
    return card;
}

} // namespace dd
