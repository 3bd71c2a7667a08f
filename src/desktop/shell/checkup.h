#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "service/project/doctor.h"

namespace dd {

struct CheckValue : Check {
    Q_GADGET
    QML_VALUE_TYPE(checkResult)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString message MEMBER message CONSTANT)
    /// What to do about it. It is empty if `problem` has a button for that.
    Q_PROPERTY(QString advice READ advice CONSTANT)
    Q_PROPERTY(dd::Problem problem READ problem CONSTANT)
    /// If it is neither of these, it is a warning.
    Q_PROPERTY(bool isFine READ isFine CONSTANT)
    Q_PROPERTY(bool isFault READ isFault CONSTANT)

public:
    QString advice() const;
    Problem problem() const;
    bool isFine() const { return state == Ok; }
    bool isFault() const { return state == Fault; }
};

/// Runs the doctor's checks of this machine when asked, and keeps the latest results.
class Checkup : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Write *checking READ checking CONSTANT)
    Q_PROPERTY(QList<dd::CheckValue> checks READ checks NOTIFY checksChanged)

public:
    Write *checking() const { return m_checking; }
    const QList<CheckValue> &checks() const { return m_checks; }
    Q_INVOKABLE void check();

Q_SIGNALS:
    void checksChanged();

private:
    Write *m_checking = new Write(this, {});
    QList<CheckValue> m_checks;
};

} // namespace dd
