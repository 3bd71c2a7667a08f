#pragma once

#include <QStringList>

namespace dd {

/// Puts an imported issue's description together, with the fields that have no other place here at its end.
class DescriptionWriter
{
public:
    void addText(const QString &text) { m_texts << text; }
    void addSection(const QString &heading, const QString &text);
    /// Each line or item becomes a criterion.
    void addCriteria(const QString &text);
    /// A value of several lines gets a section. Values under one label share a line.
    void addField(const QString &label, const QString &value);

    QString text() const;

private:
    QStringList m_texts, m_sections, m_fields;
    QString m_lastLabel;
};

} // namespace dd
