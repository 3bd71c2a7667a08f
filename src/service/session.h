#pragma once

#include "service/excerpts.h"
#include "service/keyring.h"
#include "service/opening.h"
#include "trust/projection.h"

#include <QJsonObject>

#include <typeindex>

namespace dd {

struct SessionOptions {
    /// Empty for the usual home.
    QString home;
    QString path = QStringLiteral(".");
    /// Empty for the person at this machine.
    QString as;
    /// What to call the person if they have no key here yet, in place of Git's `user.name`.
    QString personName;
    /// The Epiq actor id of a new identity, in place of the one derived from its name.
    std::string actorId;
    /// For MCP, which never gets a person's key.
    bool refusePeople = false;
    IfNoProject ifNoProject = IfNoProject::Fail;
    Clock clock = Clock::system();
    Job job;
    /// Asked when a key has a passphrase. Nothing means that none can be had.
    std::function<std::optional<QString>(const QString &name)> askPassphrase;
    /// Set by a caller that syncs by itself, so that a decision returns without waiting for the network.
    bool syncsInBackground = false;
    /// For a short-lived process: read only the saved excerpt of the log, until an operation needs more.
    bool startsFromExcerpt = false;
};

/// One identity's hold on one project. It carries state; the use cases are functions that take it.
/// For one thread. Any number of sessions, in any processes, may share a store.
class Session
{
public:
    static Result<std::unique_ptr<Session>> open(SessionOptions options);

    /// Catches up with the journal and the pin. Pointers into the boards do not survive it.
    Result<> refresh();
    /// Null unless the projection is of an excerpt only.
    const Excerpt *excerpt() const { return m_excerpt ? &m_excerpt->excerpt : nullptr; }
    /// Refreshes, with the whole log.
    Result<> widen();
    /// Whether the excerpt that it started from can no longer stand for the log.
    bool outgrewExcerpt() const { return m_outgrewExcerpt; }

    const SessionOptions &options() const { return m_options; }
    void setJob(Job job) { m_options.job = std::move(job); }
    const Checkout &checkout() const { return m_checkout; }
    Store &store() { return m_store; }
    const Store &store() const { return m_store; }
    const Keyring &keyring() const { return m_keyring; }
    const Projection &projection() const { return *m_projection; }
    IdSource &ids() { return m_ids; }
    std::int64_t now() const { return m_ids.now(); }
    const std::string &projectId() const { return m_store.settings().project.id; }

    /// The name of the default identity is looked up only when first needed.
    const Identity &identity();
    /// The role that the roster gives this identity now.
    Role role() const;
    /// Whether this identity may only ever see the cleared view.
    bool isGated() const { return m_gated; }
    /// Makes the key if the identity is new, and asks for its passphrase if it has one.
    Result<const SigningKey *> signingKey();
    Result<> unlock(const QString &passphrase);
    /// After the identity's file has been replaced.
    Result<> reloadIdentity();

    /// The lines of this machine's own notes under one path, oldest first.
    std::vector<Line> notes(std::string_view path) const;
    /// Adds one, durably, with its `time`. It needs no key.
    Result<> addNote(std::string_view path, QJsonObject note);

    /// One T for the life of the session, for an index that keeps itself current.
    template <class T>
    T &memo()
    {
        std::shared_ptr<void> &slot = m_memos[typeid(T)];
        if (!slot)
            slot = std::make_shared<T>();
        return *static_cast<T *>(slot.get());
    }

private:
    Session(SessionOptions options, Checkout checkout, Store store);
    Result<> createKey();
    void project();
    void forgetExcerpt();

    SessionOptions m_options;
    Checkout m_checkout;
    Store m_store;
    Keyring m_keyring;
    std::unique_ptr<Projection> m_projection;
    std::optional<SavedExcerpt> m_excerpt;
    bool m_outgrewExcerpt = false;
    IdSource m_ids;
    Identity m_identity;
    std::optional<SigningKey> m_key;
    bool m_gated = false;
    std::map<std::type_index, std::shared_ptr<void>> m_memos;
};

/// A new identity with a new key, not yet saved.
Identity newIdentity(Actor actor, const Clock &clock);

} // namespace dd
