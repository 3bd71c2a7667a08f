#pragma once

#include "service/view/sharedreader.h"

#include <QJsonArray>

namespace dd {

/// The Issue of the command line's reference.
QJsonObject issueJson(const SharedReader &view, const Node &issue);
/// The same without the description, for lists and cards.
QJsonObject briefIssueJson(const SharedReader &view, const Node &issue);
/// An Issue with its comments and links and, for all but a gatekeeper, what the gate has made of it.
QJsonObject issueDetailJson(const SharedReader &view, const Node &issue);

/// Adds `holder` and the state of its `claim`, if there is one and the reader is no gatekeeper.
void addHolder(const SharedReader &view, const Node &issue, QJsonObject &json);
QJsonArray commentsJson(const SharedReader &view, const Node &issue);
QString commentIdOf(const SharedReader &view, const Node &issue, std::string_view comment);
QJsonArray namesOf(const Table<Label> &table, const std::vector<Index> &indices, bool liveOnly);

} // namespace dd
