#include "desktop/board/filtereditor.h"

#include <QRegularExpression>

namespace dd {

namespace {

QList<QRegularExpressionMatch> filterTermsIn(const QString &query)
{
    static const QRegularExpression term(R"(-?[A-Za-z0-9_]+:(?:"[^"]*"|\S+))",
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
    navigation()->setQuery(QString(navigation()->query().trimmed() + u' ' + term).trimmed());
}

void FilterEditor::remove(int term)
{
    QString query = navigation()->query();
    if (const QRegularExpressionMatch match = filterTermsIn(query).value(term); match.hasMatch())
        navigation()->setQuery(query.remove(match.capturedStart(), match.capturedLength()).simplified());
}

} // namespace dd
