#pragma once

#include "reading/reader.h"

namespace dd {

/// A filter typed as text, such as `login tag:bug OR tag:ux -assignee:ada`. Every term must hold, but of
/// terms that are joined by OR only one. A word is looked for in the title, the ref, the description and the
/// comments, and may be the whole key that an imported issue had.
class Query
{
public:
    static Result<Query> parse(const QString &text);
    bool matches(const Reader &reader, const Node &issue) const;
    void ignoreComments() { m_readsComments = false; }

    bool isEmpty() const { return m_terms.empty(); }
    /// Whether it asks for closed issues, which a list otherwise leaves out.
    bool wantsClosed() const;
    /// Fails if a word looks like a misspelt filter. It may be meant as text, so ask only when nothing has
    /// matched.
    Result<> requireNoSlip() const;

private:
    struct Term {
        QString field, value;
        bool negated = false;
        std::string folded;
        /// For a date or an estimate: some of "<", ">" and "=".
        QString comparison;
        /// Whether it is an alternative to the term before it.
        bool followsOr = false;
    };
    static Result<> readField(Term &term, FieldName name);
    static bool holdsOfField(const Term &term, FieldName name, const Reader &reader, const Node &issue);
    static bool holdsOfState(const Term &term, const Reader &reader, const Node &issue);
    bool holds(const Term &term, const Reader &reader, const Node &issue) const;

    std::vector<Term> m_terms;
    bool m_readsComments = true;
    /// An unquoted word that has a colon, and is no filter.
    QString m_suspect;
};

} // namespace dd
