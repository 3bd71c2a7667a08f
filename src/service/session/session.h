#pragma once

#include "service/session/keyring.h"
#include "service/session/opening.h"
#include "service/session/signaturecache.h"
#include "trust/projection.h"

#include <QJsonObject>

#include <typeindex>

namespace dd {

class IssueIndex;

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
    /// Whether a new identity is about to ask to be a gatekeeper. No other is made on a machine that holds
    /// one.
    bool joinsAsGatekeeper = false;
    IfNoProject ifNoProject = IfNoProject::Fail;
    Clock clock = Clock::system();
    Job job;
    /// Asked when a key has a passphrase. Nothing means that none can be had.
    std::function<std::optional<QString>(const QString &name)> askPassphrase;
    /// Set by a caller that syncs by itself, so that a decision returns without waiting for the network.
    bool syncsInBackground = false;
    /// For a short-lived process: read only excerpts of the log, until an operation needs the whole. A
    /// gatekeeper's session always reads the whole, so that the gate does not rest on the index.
    bool startsFromExcerpt = false;
    /// For the runner and the command that it has started. The runner keeps the lease and does the syncing.
    bool isUnderRunner = false;
    /// The ref of the one order that such a command may take.
    std::string runnersOrder;
};

/// One identity's hold on one project. It carries state; the use cases are functions that take it.
/// For one thread. Any number of sessions, in any processes, may share a store.
class Session
{
public:
    static Result<std::unique_ptr<Session>> open(SessionOptions options);
    ~Session();

    /// Catches up with the journal and the pin. Pointers into the boards do not survive it.
    Result<> refresh();
    /// Null unless the projection is of an excerpt only.
    const IssueIndex *index() const { return m_index.get(); }
    /// Lets `include` add to the excerpt, and says whether that worked. Pointers do not survive it either.
    bool extendExcerpt(const std::function<bool(IssueIndex &)> &include);
    /// Refreshes, with the whole log.
    Result<> widen();
    /// How many lines the saved index had, if the session started from one that has not failed it.
    std::optional<std::uint64_t> linesIndexed() const { return m_linesIndexed; }
    void setLinesIndexed(std::uint64_t lines) { m_linesIndexed = lines; }

    const SessionOptions &options() const { return m_options; }
    void setJob(Job job) { m_options.job = std::move(job); }
    const Checkout &checkout() const { return m_checkout; }
    Store &store() { return m_store; }
    const Store &store() const { return m_store; }
    const Keyring &keyring() const { return m_keyring; }
    const Projection &projection() const { return m_projection.value(); }
    IdSource &ids() { return m_ids; }
    std::int64_t now() const { return m_ids.now(); }
    const std::string &projectId() const { return m_store.settings().project.id; }

    /// For a store that was created from a false project file.
    Result<> correctProjectId(std::string id);
    /// The name of the default identity is looked up only when first needed.
    const Identity &identity();
    /// The role that the roster gives this identity now.
    Role role() const;
    /// Whether this identity is a gatekeeper, which may only ever see the cleared view. No use case that
    /// takes a Session is run for one, so only the ways in need to ask: checkAccess, and the front ends.
    bool isGated() const { return m_gated; }
    /// Makes the key if the identity is new, and asks for its passphrase if it has one.
    Result<const SigningKey *> signingKey();
    /// Whether `signingKey` would give an existing key without asking.
    bool isKeyAtHand() const
    {
        return m_key || (m_identity.hasKey() && !SigningKey::needsPassphrase(m_identity.secret));
    }
    Result<> unlock(const QString &passphrase);
    /// After the identity's file has been replaced.
    Result<> reloadIdentity();

    /// The lines of this machine's own notes under one path, oldest first.
    std::vector<Line> notes(std::string_view path) const;
    /// These add notes durably, each with its `time`. They need no key.
    Result<> addNote(std::string_view path, QJsonObject note) { return addNotes(path, {std::move(note)}); }
    Result<> addNotes(std::string_view path, std::vector<QJsonObject> notes);

    /// Something that the author of the last write should be told, whichever use case made it. The front end
    /// takes it, and passes it on as a warning.
    void setCaveat(QString caveat) { m_caveat = std::move(caveat); }
    void addCaveat(const QString &caveat) { m_caveat = QString(m_caveat + u' ' + caveat).trimmed(); }
    QString takeCaveat() { return std::exchange(m_caveat, {}); }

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
    Result<> project();
    bool projectExcerpt();
    void startAfresh();

    SessionOptions m_options;
    Checkout m_checkout;
    Store m_store;
    Keyring m_keyring;
    SignatureCache m_signatures;
    /// Always there. It is made anew in place, so that references to it last.
    std::optional<Projection> m_projection;
    std::unique_ptr<IssueIndex> m_index;
    std::optional<PublicKey> m_indexRoot;
    std::optional<std::uint64_t> m_linesIndexed;
    int m_damageSeen = 0, m_erasuresSeen = 0;
    IdSource m_ids;
    Identity m_identity;
    std::optional<SigningKey> m_key;
    bool m_gated = false;
    QString m_caveat;
    std::map<std::type_index, std::shared_ptr<void>> m_memos;
};

/// A new identity with a new key, not yet saved.
Identity newIdentity(Actor actor, const Clock &clock);

} // namespace dd
