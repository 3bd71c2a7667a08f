#include "service/session/session.h"

#include "base/files.h"
#include "base/logging.h"
#include "base/pagetrimmer.h"
#include "base/text.h"
#include "index/issueindex.h"
#include "store/batch.h"
#include "trust/succession.h"

#include <QDir>

namespace dd {

namespace {

tl::unexpected<Error> unknownName(const QString &name)
{
    return fail(ErrorCode::UnknownIdentity,
                Msg::tr("There is no identity “%1” for this project, and a machine that holds a gatekeeper "
                        "makes none by itself.")
                    .arg(shortened(name, 80)),
                Remedy::AddMember);
}

/// A person who also uses Epiq keeps their contributor there.
std::string actorIdOfPerson(const std::string &name)
{
    const QString folder = qEnvironmentVariable("EPIQ_GLOBAL_DIR", QDir::homePath() + "/.epiq-global");
    const QJsonObject config = readJsonFile(folder + "/config.json");
    const std::string id = config["userId"].toString().toStdString();
    const bool samePerson = sameIgnoringCase(config["userName"].toString().toStdString(), name);
    return samePerson && isUlid(id) ? id : derivedActorId(name);
}

} // namespace

Identity newIdentity(Actor actor, const Clock &clock)
{
    Seed seed;
    clock.random(seed);
    const SigningKey key(seed);
    return {std::move(actor), key.publicKey(), key.exported({}).value_or("")};
}

Session::Session(SessionOptions options, Checkout checkout, Store store)
    : m_options(std::move(options)), m_checkout(std::move(checkout)), m_store(std::move(store)),
      m_keyring(m_store.folder()), m_signatures(m_store.cacheFolder()), m_ids(m_options.clock)
{
    startAfresh();
}

Session::~Session() = default;

Result<std::unique_ptr<Session>> Session::open(SessionOptions options)
{
    DD_TRY(auto checkout, Checkout::locate(options.path));
    const Home home(options.home);
    // The first opening of a project fetches it, before there is an identity to ask about.
    if (logsAreWanted() && !home.holdsGatekeeper())
        showLogs();
    DD_TRY(auto store, openStore(home, checkout, options.ifNoProject, IdSource(options.clock), options.job));
    std::unique_ptr<Session> session(new Session(std::move(options), std::move(checkout), std::move(store)));
    if (session->m_options.as.isEmpty())
        Home::noteRepository(session->m_store.folder(), session->m_checkout.itself().url);
    DD_CHECK(session->reloadIdentity());
    if (!session->m_identity.hasKey() && !session->m_identity.isDefault &&
        !session->m_options.joinsAsGatekeeper &&
        (session->m_keyring.holdsGatekeeper() || home.holdsGatekeeper()))
        return unknownName(session->m_options.as);
    if (session->m_options.startsFromExcerpt && !session->m_gated) {
        session->m_indexRoot = session->m_keyring.pinnedRoot();
        session->m_index = IssueIndex::resume(session->m_store, session->m_indexRoot);
    }
    if (const Journal &journal = session->m_store.journal(); session->m_index)
        session->m_linesIndexed = journal.count(SourceKind::Events) + journal.count(SourceKind::Records);
    session->m_wants.things.insert(session->m_options.expectedIssues.begin(),
                                   session->m_options.expectedIssues.end());
    DD_CHECK(session->refresh());
    if (!session->m_gated)
        showLogs();
    DD_LOG(indexLog) << (session->m_index ? "started from an excerpt of" : "started from the whole log of")
                     << session->m_projection->log().size() << "events";
    return session;
}

Result<> Session::reloadIdentity()
{
    std::string name;
    if (!m_options.as.isEmpty()) {
        DD_TRY(name, cleanName(m_options.as.toStdString()));
    }
    DD_TRY(auto saved, m_keyring.find(name));
    if (saved && saved->key != m_identity.key)
        m_key.reset();
    m_identity = saved ? std::move(*saved)
                       : Identity{.actor = {name.empty() || !m_options.actorId.empty() ? m_options.actorId
                                                                                       : derivedActorId(name),
                                            name},
                                  .isDefault = name.empty()};
    m_gated = m_gated || (!m_identity.actor.name.empty() && m_keyring.isGatekeeper(m_identity.actor.name));
    if (m_gated)
        hideLogsForGood();
    return {};
}

const Identity &Session::identity()
{
    if (m_identity.actor.name.empty()) {
        const auto name =
            cleanName(
                shortened(m_options.personName.isEmpty() ? m_checkout.userName() : m_options.personName, 80)
                    .toStdString())
                .value_or("person");
        m_identity.actor = {actorIdOfPerson(name), name};
    }
    return m_identity;
}

void Session::startAfresh()
{
    m_memos.clear();
    m_projection.emplace(projectId(), [this](const Record &record) { return m_signatures.isValid(record); });
}

Result<> Session::project()
{
    Journal &journal = m_store.journal();
    // Outside an attempt, nothing rests on what was read before.
    m_hasLacked = hasLacked() && m_attemptBegan;
    DD_CHECK(journal.refresh());
    if (m_index && projectExcerpt())
        return {};
    if (m_staysOnExcerptAt == m_actsDone) {
        m_needsWhole = true;
        return tl::unexpected(m_shortfall.emplace(Error{ErrorCode::Cancelled}));
    }
    if (m_index)
        leaveExcerpt();
    DD_CHECK(journal.readAll());
    if (std::exchange(m_erasuresSeen, journal.erasures()) != journal.erasures())
        startAfresh();
    if (std::exchange(m_damageSeen, journal.damage()) != journal.damage())
        dropIndexIfUnsound(m_store);
    std::optional<PageTrimmer> trimmer;
    const bool startsAnew = m_projection->log().size() == 0 || m_projection->root() != m_keyring.pinnedRoot();
    if (startsAnew)
        trimmer.emplace(journal.mappings());
    m_projection->update(journal.lines(SourceKind::Events), journal.lines(SourceKind::Records),
                         m_keyring.pinnedRoot());
    m_signatures.save();
    // Once the pin has moved, nothing that the old root's key signs can move it back.
    while (const auto heir = undisputedHeir(m_projection->ledger(), m_projection->roster())) {
        (void)m_keyring.pin(*heir);
        m_projection->update(journal.lines(SourceKind::Events), journal.lines(SourceKind::Records), heir);
    }
    // Nearly all that a member does needs both, and they are quicker made side by side.
    if (startsAnew && !m_gated && m_projection->clearance().isProtected())
        m_projection->prepareViews();
    return {};
}

Result<> Session::refresh()
{
    DD_CHECK(project());
    if (!m_identity.hasKey())
        DD_CHECK(reloadIdentity());

    const Member *member = m_projection->roster().find(m_identity.key);
    if (member && member->role == Role::Gatekeeper && !std::exchange(m_gated, true)) {
        hideLogsForGood();
        DD_CHECK(m_keyring.markGatekeeper(m_identity.actor.name));
    }
    // Whatever a sandbox calls its identity, on the board it is the ticket's agent.
    if (member && member->isTicket())
        m_identity.actor = {member->actor, member->name};
    if (m_gated && m_index)
        return widen();
    if (m_options.refusePeople && (member ? isPerson(member->role) : m_identity.isDefault)) {
        return fail(ErrorCode::PersonOverMcp, Msg::tr("An MCP session never acts as a person."),
                    Msg::tr("Give the agent a name of its own with --as."));
    }
    const auto isNamesake = [this](const Member *other) {
        return other->role == Role::Gatekeeper && sameIgnoringCase(other->name, m_identity.actor.name);
    };
    if (!m_identity.hasKey() && !m_identity.isDefault &&
        std::ranges::any_of(m_projection->roster().members(), isNamesake)) {
        return fail(ErrorCode::UnknownIdentity,
                    Msg::tr("“%1” is a gatekeeper, and its key is not in this home.").arg(m_options.as),
                    Msg::tr("Check DEADDROP_HOME."));
    }
    if (m_gated && m_projection->roster().unmetPolicy()) {
        return fail(ErrorCode::UpgradeNeeded,
                    Msg::tr("This project's policy requires a feature that this Deaddrop does not have, so "
                            "the gatekeeper is shown nothing."),
                    Msg::tr("Upgrade Deaddrop on this machine."));
    }
    if (m_gated && role() != Role::Gatekeeper) {
        return fail(
            ErrorCode::NotGatekeeper,
            Msg::tr(
                "This gatekeeper has no confirmed root or does not have its role, so it is shown nothing."),
            Msg::tr("A person on this machine can see why with “deaddrop status”."));
    }
    return {};
}

Result<> Session::correctProjectId(std::string id)
{
    DD_CHECK(widen());
    StoreSettings settings = m_store.settings();
    settings.project.id = std::move(id);
    DD_CHECK(m_store.save(settings));
    startAfresh();
    return refresh();
}

Role Session::role() const
{
    return m_identity.hasKey() ? m_projection->roster().roleOf(m_identity.key) : Role::None;
}

Result<> Session::createKey()
{
    // Under the journal's lock, so that two first writes agree on one key.
    const Identity wanted = identity();
    DD_TRY(const auto lock, m_store.journal().lock());
    DD_TRY(auto saved, m_keyring.find(wanted.actor.name));
    if (saved && wanted.isDefault && !saved->isDefault) {
        return fail(
            ErrorCode::NameTaken,
            Msg::tr("Git's user.name, “%1”, is already an agent's name here.").arg(qs(wanted.actor.name)),
            Msg::tr("Act as that agent with --as, or set another user.name."));
    }
    if (!saved) {
        saved = newIdentity(wanted.actor, m_options.clock);
        saved->isDefault = wanted.isDefault;
        DD_CHECK(m_keyring.save(*saved));
    }
    m_identity = std::move(*saved);
    return {};
}

Result<> Session::unlock(const QString &passphrase)
{
    DD_TRY(m_key, SigningKey::imported(m_identity.secret, passphrase.toStdString()));
    if (m_key->publicKey() == m_identity.key)
        return {};
    m_key.reset();
    return fail(ErrorCode::DamagedKey, Msg::tr("The key is damaged."), Msg::tr("Restore it from a backup."));
}

Result<const SigningKey *> Session::signingKey()
{
    if (!m_identity.hasKey())
        DD_CHECK(createKey());
    if (!m_key) {
        std::optional<QString> passphrase = QString();
        if (SigningKey::needsPassphrase(m_identity.secret))
            passphrase =
                m_options.askPassphrase ? m_options.askPassphrase(qs(m_identity.actor.name)) : std::nullopt;
        if (!passphrase) {
            return fail(ErrorCode::KeyLocked, Msg::tr("Your key has a passphrase."), Remedy::UnlockKey);
        }
        DD_CHECK(unlock(*passphrase));
    }
    return &m_key.value();
}

Result<> Session::addNotes(std::string_view path, std::vector<QJsonObject> notes)
{
    if (notes.empty())
        return {};
    DD_CHECK(requireEnough());
    Batch batch;
    for (QJsonObject &note : notes) {
        note["time"] = static_cast<qint64>(now());
        batch.add(path, compactJson(note).toStdString());
    }
    DD_TRY(auto lock, m_store.journal().lock());
    DD_CHECK(m_store.journal().append(lock, Origin::Local, batch.chunks()));
    lock.reset();
    return refresh();
}

} // namespace dd
