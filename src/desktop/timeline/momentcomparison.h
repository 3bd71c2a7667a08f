#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/values.h"
#include "service/insight/moments.h"

namespace dd {

struct DifferingIssue : Difference::Entry {
    Q_GADGET
    QML_VALUE_TYPE(differingIssue)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString ref MEMBER ref CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    /// Its lane, after the one that it came from if it has moved.
    Q_PROPERTY(QString lanes READ lanes CONSTANT)

public:
    QString lanes() const { return was.isEmpty() || was == lane ? lane : was + " → " + lane; }
};

/// The issues to which one thing happened.
struct DifferenceGroup {
    Q_GADGET
    QML_VALUE_TYPE(differenceGroup)
    /// A Difference::Kind, and its name.
    Q_PROPERTY(int kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    /// However many are listed.
    Q_PROPERTY(int count MEMBER count CONSTANT)
    Q_PROPERTY(QList<dd::DifferingIssue> issues MEMBER issues CONSTANT)
    /// Those of the listed issues and of the rest, as Navigation::showIssues takes them.
    Q_PROPERTY(QString refs MEMBER refs CONSTANT)

public:
    int kind = 0;
    QString name;
    int count = 0;
    QList<DifferingIssue> issues;
    QString refs;
};

/// The issues that differ between two moments, grouped by what happened to them.
class MomentComparison : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// An empty `from` asks nothing, and an empty `to` is the present.
    Q_PROPERTY(QString from MEMBER m_from NOTIFY requestChanged)
    Q_PROPERTY(QString to MEMBER m_to NOTIFY requestChanged)
    /// How many issues each group lists.
    Q_PROPERTY(int shown MEMBER m_shown NOTIFY changed)
    Q_PROPERTY(QList<dd::DifferenceGroup> groups READ groups NOTIFY changed)
    /// Whether the answer has come, and is that nothing differs.
    Q_PROPERTY(bool isUnchanged READ isUnchanged NOTIFY changed)

public:
    MomentComparison();

    QList<DifferenceGroup> groups() const;
    bool isUnchanged() const { return m_differences.isLoaded() && m_differences->empty(); }

Q_SIGNALS:
    void requestChanged();
    void changed();

protected:
    void follow() override;

private:
    QString m_from, m_to;
    int m_shown = 4;
    Live<std::vector<Difference>> m_differences{[this] { Q_EMIT changed(); }};
};

} // namespace dd
