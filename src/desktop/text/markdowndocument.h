#pragma once

#include "desktop/text/markdown.h"
#include "service/issues/issuepage.h"

#include <QObject>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// An issue that a ref in a text may link to.
struct MentionValue : MentionedIssue {
    Q_GADGET
    QML_VALUE_TYPE(mention)
};

/// The QML element that renders its Markdown `source` as safe rich text in `html`. Code blocks are
/// highlighted in the background, so `html` changes again a moment later.
class MarkdownDocument : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString source MEMBER m_source NOTIFY sourceChanged)
    Q_PROPERTY(QVariantMap colours MEMBER m_colours NOTIFY styleChanged)
    Q_PROPERTY(QList<dd::MentionValue> mentions MEMBER m_mentions NOTIFY styleChanged)
    Q_PROPERTY(QString html READ html NOTIFY rendered)

public:
    void classBegin() override {}
    void componentComplete() override;

    QString html() const { return m_rendered.html; }
    /// The address behind a link's `href`, fully encoded so that no look-alike letter hides in it. Empty
    /// unless it is an http, https or mailto address.
    Q_INVOKABLE QString targetOf(const QString &href) const;
    /// What to say while the pointer is on a link: an issue's title and lane, or else the address.
    Q_INVOKABLE QString previewOf(const QString &href) const;

Q_SIGNALS:
    void sourceChanged();
    void styleChanged();
    void rendered();

private:
    void render();
    void colourCode();

    QString m_source;
    QVariantMap m_colours;
    QList<MentionValue> m_mentions;
    std::vector<Colouring> m_code;
    RenderedMarkdown m_rendered;
};

} // namespace dd
