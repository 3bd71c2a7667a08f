#pragma once

#include "interchange/foreignissue.h"

#include <QSet>

#include <string>

namespace dd {

/// A foreign issue's texts within our limits. What is over one goes on in the description, or in comments.
struct ImportedWording {
    struct Comment {
        QString author;
        std::string text;
        std::int64_t time = 0;
    };

    std::string title, description;
    std::vector<Comment> comments;
    bool isReshaped = false;

    static ImportedWording of(const ForeignIssue &issue);
    static std::string titleOf(const ForeignIssue &issue);
};

/// Every text and name that importing a file can write, in lower case.
QSet<QString> wordsIn(const ForeignTracker &tracker);
/// A status as a tag.
QString plainStatus(const QString &status);

/// Whether two times that files gave are the same, even if one was read in another zone.
bool isSameTime(std::int64_t a, std::int64_t b);

/// A file's time, or `now` if it is unknown or well in the future. Another machine's clock may be a little
/// ahead.
std::int64_t believableTime(std::int64_t time, std::int64_t now);

/// The part of an id after its time, which is the same in every import of one thing.
std::string_view tailOf(std::string_view id);
std::string tailFor(const QString &identity);
std::string idWith(std::int64_t time, std::string_view tail);

} // namespace dd
