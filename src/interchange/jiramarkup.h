#pragma once

#include <QHash>
#include <QString>

namespace dd {

/// Turns Jira's wiki markup into Markdown. `people` has the names of accounts, for mentions.
QString markdownOfJiraMarkup(const QString &markup, const QHash<QString, QString> &people);

} // namespace dd
