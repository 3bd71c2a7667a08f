#pragma once

#include "reading/page.h"
#include "reading/reader.h"

namespace dd {

/// A text that is quoted to an agent, with whose word it is. Each use fills in the parts that apply to it.
struct Quote {
    /// The issue that it is from.
    std::optional<QString> ref, title, lane;
    std::optional<QString> text, author;
    std::optional<std::int64_t> time;
    Trust trust = Trust::Unverified;
};

/// `text` is all or part of what `words` says.
Quote quoteOf(const Reader &reader, const Event &words, const QString &text);
/// The same with the issue's title. The trust is the weaker of the two.
Quote quoteFrom(const Reader &reader, const Node &issue, const Event &words, const QString &text);

struct Recall {
    std::string query;
    bool onlyNotes = false;
    /// Whether to include superseded issues and closed notes.
    bool withOutdated = false;
    Page page;
};

struct Recollection : Quote {
    enum Kind : std::uint8_t { FromIssue, FromNote, FromComment };

    Kind kind = FromIssue;
    bool closed = false;
};

/// Searches notes, issues and comments, best match first. A note outranks an issue that matches a little
/// better.
std::vector<Recollection> recall(const Reader &reader, const Recall &request);
/// The same search, from the first hit to the page's end.
std::vector<SearchHit> recallHits(const Reader &reader, const Recall &request);

bool isSuperseded(const Reader &reader, const Node &issue);

} // namespace dd
