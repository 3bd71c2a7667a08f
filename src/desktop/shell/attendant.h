#pragma once

#include "desktop/binding/write.h"
#include "desktop/shell/projectstatus.h"

namespace dd {

/// Looks after one open project with nobody looking. It follows its status, approves pure status changes
/// where policy lets an owner's window do that, and takes back an approval that another has overtaken.
class Attendant : public QObject
{
    Q_OBJECT

public:
    /// The project owns it.
    static Attendant &of(Project &project);

    ProjectStatus *status() const { return m_status; }
    /// How many things need the person. What waits for their passphrase counts as one.
    int waiting() const;
    /// Whether drafts cannot be read, or an overtaken approval taken back, until `unlock` has asked for that.
    bool needsKey() const;
    void unlock();

private:
    explicit Attendant(Project &project);
    void attend();
    void takeBackIfOvertaken();

    Project &m_project;
    ProjectStatus *m_status = new ProjectStatus(this);
    Write *m_approval = new Write(this, {});
    Write *m_unlocking = new Write(this, {.announcesErrors = true});
    Write *m_takingBack = new Write(this, {.announcesErrors = true});
    bool m_hasTakenBack = false;
};

} // namespace dd
