#pragma once

#include "service/view/sharedreader.h"

#include <QJsonArray>

namespace dd {

/// The columns that a list can be sorted and grouped by.
inline constexpr const char *SortKeys = "title|lane|assignee|tag|goal|trust|created|moved";
inline constexpr const char *GroupKeys = "lane|board|assignee|tag|goal|trust";

/// Stable, so that board order settles ties. An empty key keeps that order.
void sortIssues(const SharedReader &view, Nodes &issues, std::string_view key, bool reverse);

/// The heading that an issue goes under; empty if it has none.
QString groupOf(const SharedReader &view, const Node &issue, std::string_view key);

/// A brief issue with what a card shows besides.
QJsonObject cardJson(const SharedReader &view, const Node &issue);

} // namespace dd
