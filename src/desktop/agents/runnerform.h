#pragma once

#include "base/text.h"
#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/values.h"
#include "desktop/binding/write.h"
#include "service/kits/localrunners.h"

namespace dd {

/// Sets up a gatekeeper, or a sandboxed agent or auditor, to run on this machine. Saved secrets never reach
/// QML.
class RunnerForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// "gatekeeper", "agent" or "auditor".
    Q_PROPERTY(QString role READ role WRITE setRole NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString client MEMBER m_client NOTIFY changed)
    Q_PROPERTY(QString model MEMBER m_model NOTIFY changed)
    Q_PROPERTY(QString modelUrl MEMBER m_modelUrl NOTIFY changed)
    /// The workflow repository's https address, if this machine reaches it another way.
    Q_PROPERTY(QString url MEMBER m_url NOTIFY changed)
    /// As typed. Left empty, one that was given before for the same address is used.
    Q_PROPERTY(QString modelKey MEMBER m_modelKey NOTIFY changed)
    Q_PROPERTY(QString gitToken MEMBER m_gitToken NOTIFY changed)

    Q_PROPERTY(bool isNew MEMBER m_isNew NOTIFY changed)
    Q_PROPERTY(bool needsUrl READ needsUrl NOTIFY changed)
    /// Those that can have the role. Each id is a client's name.
    Q_PROPERTY(QList<dd::Choice> clients READ clients NOTIFY changed)
    /// The linked repositories that a sandbox could reach. Each id is an address.
    Q_PROPERTY(QList<dd::Choice> repositories READ repositories NOTIFY changed)
    /// For each of them, "push", "read" or "none".
    Q_PROPERTY(QStringList access READ access NOTIFY changed)
    /// What leaving each secret empty means, or what to put there.
    Q_PROPERTY(QString keyHint READ keyHint NOTIFY changed)
    Q_PROPERTY(QString tokenHint READ tokenHint NOTIFY changed)
    /// What it will be able to do.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// Why it cannot start whatever is typed.
    Q_PROPERTY(dd::Problem obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(bool acceptable READ isAcceptable NOTIFY changed)
    Q_PROPERTY(dd::Write *saving READ saving CONSTANT)

public:
    /// Fills the form for a new one, after the one that was set up last.
    Q_INVOKABLE void begin(const QString &role);
    Q_INVOKABLE void edit(const QString &name);
    Q_INVOKABLE void allow(const QString &repository, const QString &access);
    Q_INVOKABLE void save();

    QString role() const { return qs(nameOf(m_role)); }
    void setRole(const QString &role) { begin(role); }
    bool needsUrl() const
    {
        return m_role != Role::Gatekeeper && !m_facts->isFolder && !Address::parse(m_facts->remote);
    }
    QList<Choice> clients() const;
    QList<Choice> repositories() const { return m_facts->repositories; }
    QStringList access() const;
    QString keyHint() const;
    QString tokenHint() const;
    QString summary() const;
    Problem obstacle() const;
    bool isAcceptable() const;
    Write *saving() const { return m_saving; }

Q_SIGNALS:
    void changed();
    void saved(const QString &name);

protected:
    void follow() override;

private:
    struct Facts {
        std::vector<LocalRunner> runners;
        QList<Choice> repositories;
        /// The names of members, and that of a gatekeeper on this machine.
        QStringList names;
        QString gatekeeper;
        QString remote;
        bool isFolder = false;

        bool operator==(const Facts &) const = default;
    };

    LocalRunner request() const;
    void load(const MakeKit &kit);
    /// The latest that has a secret for the same address, with this one's own first. Null if there is none.
    const LocalRunner *sourceOf(QString LocalRunner::*secret) const;
    bool isKeyOptional() const { return m_role == Role::Gatekeeper && m_client != "gemini"; }

    Role m_role = Role::Agent;
    QString m_name, m_client, m_model, m_modelUrl, m_url, m_modelKey, m_gitToken;
    QStringList m_pushTo, m_readFrom;
    bool m_isNew = true;
    /// A role to begin with once the facts have come.
    QString m_pendingRole;
    Live<Facts> m_facts{
        [this] { m_pendingRole.isEmpty() ? Q_EMIT changed() : begin(std::exchange(m_pendingRole, {})); }};
    Write *m_saving = new Write(this, {});
};

} // namespace dd
