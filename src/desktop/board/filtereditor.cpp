#include "desktop/board/filtereditor.h"

#include <QRegularExpression>

namespace dd {

namespace {

QList<QRegularExpressionMatch> filterTermsIn(const QString &query)
{
    static const QRegularExpression term(R"((\bOR\s+)?(-?[A-Za-z0-9_]+:(?:"[^"]*"|\S+)))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QList<QRegularExpressionMatch> matches;
    for (const QRegularExpressionMatch &match : term.globalMatch(query))
        matches << match;
    return matches;
}

} // namespace

void FilterEditor::attach()
{
    connect(navigation(), &Navigation::queryChanged, this, &FilterEditor::findTerms);
    findTerms();
}

void FilterEditor::findTerms()
{
    QStringList terms;
    for (const QRegularExpressionMatch &match : filterTermsIn(navigation()->query()))
        terms << match.captured();
    if (std::exchange(m_terms, terms) != terms)
        Q_EMIT termsChanged();
}

void FilterEditor::add(Field field, const QString &value)
{
    const QString name = QStringList{"tag", "assignee", "goal", "is"}.value(field);
    const bool hasSpace = std::ranges::any_of(value, [](QChar letter) { return letter.isSpace(); });
    const QString term = name + u':' + (hasSpace ? QString(u'"' + value + u'"') : value);
    QString query = navigation()->query().trimmed();
    // A second choice from one menu widens the first.
    qsizetype after = -1;
    for (const QRegularExpressionMatch &match : filterTermsIn(query)) {
        if (match.captured(2) == term)
            return;
        if (match.captured(2).startsWith(name + u':'))
            after = match.capturedEnd();
    }
    navigation()->setQuery(after < 0 ? QString(query + u' ' + term).trimmed()
                                     : query.insert(after, " OR " + term));
}

void FilterEditor::remove(int term)
{
    const QString query = navigation()->query();
    const QRegularExpressionMatch match = filterTermsIn(query).value(term);
    if (!match.hasMatch())
        return;
    QString rest = query.mid(match.capturedEnd()).trimmed();
    // The first of several alternatives takes the OR after it along.
    if (match.capturedLength(1) == 0 && rest.startsWith("OR "))
        rest.remove(0, 3);
    navigation()->setQuery(QString(query.left(match.capturedStart()) + u' ' + rest).simplified());
}

} // namespace dd
