#pragma once

#include "operations/json.h"
#include "reading/gatekeeperuses.h"
#include "reading/issuelist.h"
#include "service/issues/issuepage.h"
#include "service/issues/sharedlog.h"

namespace dd {

/// Issues and their history as JSON, which many operations reply with.

QJsonObject toJson(const IssueSummary &issue);
QJsonObject toJson(const Progress &progress);
/// The Issue of the command line's reference.
QJsonObject toJson(const Issue &issue);
QJsonObject toJson(const IssueCard &card);
QJsonObject toJson(const Comment &comment);
QJsonObject toJson(const IssueDetail &detail);
QJsonObject toJson(const IssuePage &page);
QJsonObject toJson(const GatekeepersIssue &issue);
QJsonObject toJson(const DraftSummary &draft);
QJsonObject toJson(const Attachment &attachment);
/// The Issue or, for a comment, its `id`.
QJsonObject toJson(const WrittenIssue &written);
QJsonObject toJson(const LogEntry &entry);
QJsonObject toJson(const SharedLogEntry &entry);

/// Adds `holder` and the state of its `claim`, if there is one.
void addHolding(QJsonObject &json, const Holding &holding);

} // namespace dd
