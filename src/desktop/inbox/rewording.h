#pragma once

#include "desktop/inbox/readingpane.h"

namespace dd {

/// One text that the person may put in their own words.
struct Wording {
    Q_GADGET
    QML_VALUE_TYPE(wording)
    /// "title", "description" or "comment".
    Q_PROPERTY(QString field MEMBER field CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    /// What the box starts with.
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QString field, label, text;

    bool operator==(const Wording &) const = default;
};

/// The form in which a relay's texts are reworded. Saving only changes the page; approving that writes it.
class Rewording : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::ReadingPane *pane MEMBER m_pane NOTIFY begun REQUIRED)
    Q_PROPERTY(QList<dd::Wording> texts MEMBER m_texts NOTIFY begun)
    /// What the scanner marks in the words so far.
    Q_PROPERTY(QString alarms READ alarms NOTIFY typed)
    /// False while a title or a comment is empty.
    Q_PROPERTY(bool isComplete READ isComplete NOTIFY typed)

public:
    /// For one order of a plan or, with no ref, the whole relay.
    Q_INVOKABLE void begin(const QString &ref);
    Q_INVOKABLE void type(int place, const QString &words);
    Q_INVOKABLE void save();
    /// Goes back to the author's words.
    Q_INVOKABLE void restore();

    QString alarms() const;
    bool isComplete() const;

Q_SIGNALS:
    void begun();
    void typed();

private:
    ReadingPane *m_pane = nullptr;
    std::vector<ShownChange> m_changes;
    QList<Wording> m_texts;
    QStringList m_words;
};

} // namespace dd
