#pragma once

#include "reading/reader.h"

namespace dd {

/// A filter typed as text, such as `login tag:bug -assignee:ada is:done`. Every term must hold.
class Query
{
public:
    static Result<Query> parse(const QString &text);
    bool matches(const Reader &reader, const Node &issue) const;

    /// Whether it asks for closed issues, which a list otherwise leaves out.
    bool wantsClosed() const;

private:
    struct Term {
        QString field, value;
        bool negated = false;
        std::string folded;
    };
    static bool holds(const Term &term, const Reader &reader, const Node &issue);

    std::vector<Term> m_terms;
};

} // namespace dd
