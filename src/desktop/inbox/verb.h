#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// Names what a person can do on a page of the inbox.
class Verb : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It only names things")

public:
    enum Id : std::uint8_t {
        None,
        Approve,
        Run,
        /// An import, without its finished issues.
        AdoptOpen,
        Accept,
        AcceptWithoutNote,
        /// Only the order that is on show, of a plan's results.
        AcceptOne,
        RequestChanges,
        Answer,
        /// With a reason and a preview; and at once, where it only chooses between two states.
        Reject,
        Keep,
        Admit,
        Decline,
        Mend,
        Quarantine,
        Dismiss,
        StopPlan,
        /// The rest decide nothing, so they do not wait until the page has been read.
        Reword,
        Drop,
        Ask,
        ShowAgents,
        ShowEach,
        /// These two go to the entry or the order that a block names.
        ShowEntry,
        ShowOrder,
        /// In the list of an import: unfold an issue, go to one, and make the list longer.
        OpenImported,
        FindImported,
        ShowMore,
    };
    Q_ENUM(Id)
    enum Look : std::uint8_t { Plain, Primary, Danger, InMenu };
    Q_ENUM(Look)

    static bool decides(Id id) { return id != None && id < Reword; }
};

/// A verb as its button shows it.
struct VerbValue {
    Q_GADGET
    QML_VALUE_TYPE(verb)
    /// A Verb.Id and a Verb.Look.
    Q_PROPERTY(int id MEMBER id CONSTANT)
    Q_PROPERTY(int look MEMBER look CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    /// What it does, in a sentence.
    Q_PROPERTY(QString meaning MEMBER meaning CONSTANT)
    /// Its letter on the keyboard, if it has one.
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    /// The name of its id, for tests to find its button by.
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(bool isAvailable MEMBER isAvailable CONSTANT)

public:
    int id = Verb::None, look = Verb::Plain;
    QString title, meaning, key;
    bool isAvailable = true;

    QString name() const;
    bool operator==(const VerbValue &) const = default;
};

} // namespace dd
