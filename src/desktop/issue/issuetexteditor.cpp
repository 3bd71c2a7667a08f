#include "desktop/issue/issuetexteditor.h"

#include "service/issues/submitting.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd {

void IssueTextEditor::begin()
{
    if (!m_base)
        replace(m_value, m_value);
}

QString IssueTextEditor::draft() const
{
    return m_base
               ? QString::fromUtf8(QJsonDocument(QJsonArray{*m_base, m_text}).toJson(QJsonDocument::Compact))
               : QString();
}

void IssueTextEditor::restore(const QString &draft)
{
    const QJsonArray kept = QJsonDocument::fromJson(draft.toUtf8()).array();
    if (kept.size() == 2)
        replace(kept.at(0).toString(), kept.at(1).toString());
    else
        replace(std::nullopt, {});
    m_saving->clear();
}

void IssueTextEditor::replace(std::optional<QString> base, const QString &text)
{
    m_base = std::move(base);
    m_text = text;
    Q_EMIT textReplaced(text);
    Q_EMIT changed();
}

void IssueTextEditor::save()
{
    if (m_text == m_value)
        return end();
    EditIssue edit{m_issue.toStdString()};
    (m_isTitle ? edit.title : edit.body) = m_text.toStdString();
    m_saving->run(
        project(), [edit](Session &session) { return submit(session, edit); },
        [this](const WrittenIssue &written) {
            // The panel may have gone on to another issue.
            if (written.issueId == m_issue)
                end();
        });
}

void IssueTextEditor::end()
{
    m_base.reset();
    m_saving->clear();
    Q_EMIT changed();
    Q_EMIT ended();
}

} // namespace dd
