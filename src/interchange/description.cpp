#include "interchange/description.h"

#include "interchange/tables.h"

#include <QRegularExpression>

namespace dd {

namespace {

/// A key such as external_ref reads as "External ref".
QString labelText(QString label)
{
    label.replace(u'_', u' ');
    return markdownText(label.left(1).toUpper() + label.mid(1));
}

} // namespace

void DescriptionWriter::addSection(const QString &heading, const QString &text)
{
    m_sections << "## " + labelText(heading) + "\n\n" + text;
}

void DescriptionWriter::addCriteria(const QString &text)
{
    static const QRegularExpression item(R"(^(\s*)(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\] )?)");
    QStringList lines = text.trimmed().split(u'\n');
    // Beside a list, other lines only explain it.
    const bool hasList = std::ranges::any_of(lines, [](const QString &line) { return line.contains(item); });
    bool isCode = false;
    for (QString &line : lines) {
        const bool isFence = line.trimmed().startsWith("```");
        isCode = isCode != isFence;
        const auto match = item.match(line);
        if (isCode || isFence || line.trimmed().isEmpty() || line.startsWith(u'#') ||
            match.captured().contains(u'[') || (hasList && !match.hasMatch()))
            continue;
        line = match.captured(1) + "- [ ] " + line.mid(match.capturedLength()).trimmed();
    }
    addSection("Acceptance criteria", lines.join(u'\n'));
}

void DescriptionWriter::addField(const QString &label, const QString &value)
{
    if (value.contains(u'\n'))
        addSection(label, value);
    else if (std::exchange(m_lastLabel, label) == label && !m_fields.isEmpty())
        m_fields.back() += ", " + value;
    else
        m_fields << "- **" + labelText(label) + ":** " + value;
}

QString DescriptionWriter::text() const
{
    QStringList parts = m_texts + m_sections;
    if (!m_fields.isEmpty())
        parts << "## Other fields\n\n" + m_fields.join(u'\n');
    return parts.join("\n\n");
}

} // namespace dd
