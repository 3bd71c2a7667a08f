#pragma once

#include "desktop/project/project.h"

#include <QQmlParserStatus>

namespace dd {

/// The base of what a view talks to. A controller has the view's inputs as properties, follows the project
/// through `Live` values, and has a typed method for each thing that the person can do. It needs no QML, so
/// tests make one directly. Subclasses name it with its namespace, or the QML tools cannot find it.
class Controller : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its subclasses")
    Q_PROPERTY(dd::Project *project READ project WRITE setProject NOTIFY projectChanged REQUIRED)
    /// A view sets this to false while it is hidden, and `follow` then pauses what it reads.
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY activeChanged)

public:
    using QObject::QObject;

    Project *project() const { return m_project; }
    void setProject(Project *project);
    bool isActive() const { return m_isActive; }
    void setActive(bool active);

    void classBegin() override { m_isComplete = false; }
    void componentComplete() override;

Q_SIGNALS:
    void projectChanged();
    void activeChanged();

protected:
    /// Tells each `Live` what to follow. It is called once there is a project and QML has set every property,
    /// and again on `refollow`.
    virtual void follow() {}
    /// Whether every object that `follow` needs, besides the project, has been given.
    virtual bool hasInputs() const { return true; }
    /// Connect the signals of the inputs to this.
    void refollow();

private:
    QPointer<Project> m_project;
    bool m_isComplete = true, m_isActive = true;
};

} // namespace dd
