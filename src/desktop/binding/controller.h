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

public:
    using QObject::QObject;

    Project *project() const { return m_project; }
    void setProject(Project *project);

    void classBegin() override { m_isComplete = false; }
    void componentComplete() override;

Q_SIGNALS:
    void projectChanged();

protected:
    /// Tells each `Live` what to follow. It is called once there is a project and QML has set every property,
    /// and again on `refollow`.
    virtual void follow() {}
    /// Connect the signals of the inputs to this.
    void refollow();

private:
    QPointer<Project> m_project;
    bool m_isComplete = true;
};

} // namespace dd
