#pragma once

#include "desktop/text/markdown.h"

#include <QObject>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// Markdown as safe rich text for QML. The colours of code follow a moment later.
class MarkdownDocument : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString source MEMBER m_source NOTIFY sourceChanged)
    Q_PROPERTY(QVariantMap colours MEMBER m_colours NOTIFY styleChanged)
    Q_PROPERTY(QStringList refs MEMBER m_refs NOTIFY styleChanged)
    Q_PROPERTY(QString html READ html NOTIFY rendered)

public:
    void classBegin() override {}
    void componentComplete() override;

    QString html() const { return m_rendered.html; }
    /// Where a link's `href` really leads, spelled so that no look-alike letter hides. Empty unless it is an
    /// http, https or mailto address.
    Q_INVOKABLE QString targetOf(const QString &href) const;

Q_SIGNALS:
    void sourceChanged();
    void styleChanged();
    void rendered();

private:
    void render();
    void colourCode();

    QString m_source;
    QVariantMap m_colours;
    QStringList m_refs;
    std::vector<Colouring> m_code;
    RenderedMarkdown m_rendered;
};

} // namespace dd
