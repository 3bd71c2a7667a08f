#pragma once

#include "desktop/binding/write.h"
#include "desktop/shell/navigatedcontroller.h"

namespace dd {

/// Adds, renames, reorders and deletes boards, and the lanes of the board on show.
class StructureEditor : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    /// What the form that was last begun is about, as it was then. Empty for something new.
    Q_PROPERTY(QString title READ title NOTIFY begun)
    Q_PROPERTY(QString description READ description NOTIFY begun)
    /// What `save` and `remove` run.
    Q_PROPERTY(dd::Write *write READ write CONSTANT)

public:
    enum Subject : std::uint8_t { NewBoard, NewLane, ShownBoard, Lane };
    Q_ENUM(Subject)

    QString title() const { return m_shown.title; }
    QString description() const { return m_shown.description; }
    Write *write() const { return m_write; }
    /// What the toggles and `shiftLane` run.
    Write *laneWrite() const { return m_laneWrite; }

    /// Says what `save` and `remove` are about. `lane` is for the subject Lane.
    Q_INVOKABLE void begin(dd::StructureEditor::Subject subject, const QString &lane = {});
    /// Only what was changed is written, so that saving a name does not adopt someone else's description. A
    /// new board is then shown.
    Q_INVOKABLE void save(const QString &title, const QString &description);
    Q_INVOKABLE void remove();

    Q_INVOKABLE void toggleDone(const QString &lane);
    Q_INVOKABLE void toggleBacklog(const QString &lane);
    /// Moves a lane one place earlier or later, unless it is at that end already.
    Q_INVOKABLE void shiftLane(const QString &lane, bool later);

Q_SIGNALS:
    void begun();

private:
    Write *m_write = new Write(this, {.undoable = true});
    Write *m_laneWrite = new Write(this, {.announcesErrors = true, .undoable = true});
    Subject m_subject = NewBoard;
    /// For a new lane, it has only the id of the board.
    Container m_shown;
};

} // namespace dd
