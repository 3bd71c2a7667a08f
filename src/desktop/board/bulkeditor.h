#pragma once

#include "desktop/binding/write.h"
#include "desktop/shell/navigatedcontroller.h"
#include "service/issues/submitting.h"

namespace dd {

/// Changes all the selected issues at once, as one write that one undo takes back.
class BulkEditor : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    /// How many issues are selected.
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// Whether there is a selection, in the present.
    Q_PROPERTY(bool available READ isAvailable NOTIFY changed)

public:
    int count() const { return navigation() ? static_cast<int>(navigation()->selection().size()) : 0; }
    bool isAvailable() const { return count() > 0 && navigation()->isEditable(); }
    Write *write() const { return m_write; }

    Q_INVOKABLE void moveTo(const QString &lane) { change({.lane = lane.toStdString()}); }
    Q_INVOKABLE void tag(const QString &name) { change({.tag = name.toStdString()}); }
    Q_INVOKABLE void assign(const QString &name) { change({.assign = name.toStdString()}); }
    Q_INVOKABLE void setGoal(const QString &name) { change({.goal = name.toStdString()}); }
    /// It also ends the selection, since closed issues leave the view.
    Q_INVOKABLE void close();
    Q_INVOKABLE void selectNone() { navigation()->select({}); }

Q_SIGNALS:
    void changed();

protected:
    void attach() override;

private:
    void change(ChangeIssues request);

    Write *m_write =
        new Write(this, {.announcesErrors = true, .queues = true, .undoable = true, .fitsExcerpt = true});
};

} // namespace dd
