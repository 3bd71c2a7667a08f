#pragma once

#include "service/session/keyring.h"
#include "service/session/opening.h"
#include "service/session/signaturecache.h"
#include "trust/projection.h"

#include <QJsonObject>

#include <typeindex>
#include <unordered_map>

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
    /// The refs of issues that the first excerpt may as well have.
    std::vector<std::string> expectedIssues;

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
    /// Runs `work`, and again with more of the log for as long as the excerpt turns out to have lacked what
    /// it wanted. Pointers do not survive that either. Once `work` has passed `requireEnough` it cannot be
    /// run again, so whatever it reads after a write or a sync needs a `withEnough` of its own.
    template <class Work>
    auto withEnough(const Work &work)
    {
        for (Attempts attempts(*this);;) {
            auto outcome = work();
            if (!attempts.prepareAnother())
                return outcome;
        }
    }
    /// Refreshes and does the same, but gives nothing rather than read the whole log before `work` has
    /// changed anything. The session is of no further use then.
    template <class Work>
    auto tryOnExcerpt(const Work &work) -> std::optional<decltype(work())>
    {
        m_staysOnExcerptAt = m_actsDone;
        auto outcome = refresh() ? std::optional(withEnough(work)) : std::nullopt;
        m_staysOnExcerptAt.reset();
        return m_shortfall ? std::nullopt : std::move(outcome);
    }
    /// Why more of the log could not be read when an attempt needed it. That attempt's outcome is worthless.
    std::optional<Error> takeShortfall() { return std::exchange(m_shortfall, std::nullopt); }
    /// Call it before anything that cannot be taken back. It fails if the excerpt has lacked something.
    Result<> requireEnough();
    /// How often something was lacking when it was too late to try again. That is a fault in a use case.
    int lateLacks() const { return m_lateLacks; }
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

    /// The lines of this machine's own notes under one path, oldest first, until the next refresh.
    std::span<const Line> notes(std::string_view path) const { return m_store.journal().notes(path); }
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
    /// The runs of one `withEnough`.
    class Attempts
    {
    public:
        explicit Attempts(Session &session);
        Attempts(const Attempts &) = delete;
        Attempts &operator=(const Attempts &) = delete;
        ~Attempts() { m_session.m_attemptBegan = m_outer; }

        bool prepareAnother();

    private:
        Session &m_session;
        std::optional<int> m_outer;
        /// Whether the attempt that this is a part of will be made again anyway.
        bool m_isWasted;
        IdSource m_ids;
        QString m_caveat;
    };

    Session(SessionOptions options, Checkout checkout, Store store);
    Result<> createKey();
    Result<> project();
    bool projectExcerpt();
    /// Gives the index what has been wanted, and says whether anything was lacking in this attempt.
    bool hasLacked();
    void leaveExcerpt();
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
    Wants m_wants;
    bool m_hasLacked = false, m_needsWhole = false;
    /// How many lines all excerpts have had.
    std::uint64_t m_linesExcerpted = 0;
    /// How often `requireEnough` has passed, and how often it had when the present attempt began.
    int m_actsDone = 0;
    std::optional<int> m_attemptBegan, m_staysOnExcerptAt;
    std::optional<Error> m_shortfall;
    int m_lateLacks = 0;
    int m_damageSeen = 0, m_erasuresSeen = 0;
    IdSource m_ids;
    Identity m_identity;
    std::optional<SigningKey> m_key;
    bool m_gated = false;
    QString m_caveat;
    /// Not ordered: under mingw, the order of types from anonymous namespaces is inconsistent.
    std::unordered_map<std::type_index, std::shared_ptr<void>> m_memos;
};

/// Marks work that can run on an excerpt, under Session::withEnough.
inline constexpr bool FitsExcerpt = true;

/// A new identity with a new key, not yet saved.
Identity newIdentity(Actor actor, const Clock &clock);

} // namespace dd
