#pragma once

#include "service/view/sharedreader.h"

namespace dd {

/// A filter typed as text, such as `login tag:bug -assignee:ada is:done`. Every term must hold.
class Query
{
public:
    static Result<Query> parse(const QString &text);
    bool matches(const SharedReader &view, const Node &issue) const;

    /// Whether it asks for closed issues, which a list otherwise leaves out.
    bool wantsClosed() const;

private:
    struct Term {
        QString field, value;
        bool negated = false;
        std::string folded;
    };
    static bool holds(const Term &term, const SharedReader &view, const Node &issue);

    std::vector<Term> m_terms;
};

/// An ISO 8601 date or time, UTC unless it says otherwise; or an age such as `3d`, `12h` or `2w`.
Result<std::int64_t> parseMoment(const QString &text, std::int64_t now);

} // namespace dd
