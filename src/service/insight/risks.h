#pragma once

#include "service/view/sharedreader.h"

namespace dd {

/// An unfinished issue that is not going as it should.
struct Risk {
    const Node *issue = nullptr;
    /// Each is a phrase, such as "was due on 3 January".
    QStringList reasons;
};

/// What has failed, is overdue, has a silent agent, waits for an answer, or holds up much else. Those with
/// the most reasons come first.
std::vector<Risk> findRisks(const SharedReader &reader);

/// Such as "3 January 2027".
QString spelledDate(const QDate &date);

} // namespace dd
