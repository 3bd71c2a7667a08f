#pragma once

#include "base/result.h"

#include <QObject>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// An Error as the window shows it: a sentence and, where the command line would name a command, a button.
class Problem
{
    Q_GADGET
    QML_VALUE_TYPE(problem)
    /// Empty if nothing is wrong.
    Q_PROPERTY(QString text READ text CONSTANT)
    /// The button's label, or empty for none. `Workspace.remedy` does what it says.
    Q_PROPERTY(QString action READ action CONSTANT)

public:
    Problem() = default;
    explicit Problem(Error error) : m_error(std::move(error)) {}
    template <class T>
    static Problem of(const Result<T> &result)
    {
        return result ? Problem() : Problem(result.error());
    }

    QString text() const { return m_error ? m_error->explanation() : QString(); }
    QString action() const;
    bool is(ErrorCode code) const { return m_error && m_error->code == code; }
    Remedy remedy() const { return m_error ? m_error->remedy : Remedy::None; }

    /// The project that it arose in, if that may not be the one on show.
    QObject *origin() const { return m_origin; }
    void setOrigin(QObject *project) { m_origin = project; }

    bool operator==(const Problem &other) const { return m_error == other.m_error; }

private:
    std::optional<Error> m_error;
    QPointer<QObject> m_origin;
};

} // namespace dd
