#pragma once

#include "desktop/inbox/pageblock.h"

#include <QVariantMap>

namespace dd {

/// A block's text, ready for a rich text item. Every character of it is escaped.
struct RichText {
    Q_GADGET
    QML_VALUE_TYPE(richText)
    Q_PROPERTY(QString html MEMBER html CONSTANT)
    /// What formatting has left out, such as where links lead, one to a line. It must be shown beside it.
    Q_PROPERTY(QString leftOut MEMBER leftOut CONSTANT)
    Q_PROPERTY(bool isFormatted MEMBER isFormatted CONSTANT)

public:
    QString html, leftOut;
    bool isFormatted = false;
};

/// Makes rich text of what a relay's author wrote. `colours` is `Theme.colours`.
class RelayText : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Formatted as Markdown, unless `exact` is set, or the text has edits or the scanner's warnings to mark,
    /// or formatting could put a part of it out of sight.
    Q_INVOKABLE static dd::RichText of(const dd::PageBlock &block, bool exact, const QVariantMap &colours);
    /// The two sides of a comparison.
    Q_INVOKABLE static QString given(const dd::PageBlock &block, const QVariantMap &colours);
    Q_INVOKABLE static QString proposed(const dd::PageBlock &block, const QVariantMap &colours);
};

} // namespace dd
