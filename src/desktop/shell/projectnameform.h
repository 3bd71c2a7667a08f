#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "service/project/naming.h"

namespace dd {

class ProjectNameForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Write *renaming READ renaming CONSTANT)

public:
    Q_INVOKABLE void rename(const QString &name)
    {
        m_renaming->run(project(),
                        [text = name.toStdString()](AsPerson person) { return renameProject(person, text); });
    }
    Write *renaming() const { return m_renaming; }

private:
    Write *m_renaming = new Write(this, {});
};

} // namespace dd
