#include "git/gitprogram.h"

#include "base/credentials.h"
#include "base/files.h"
#include "base/invisible.h"
#include "base/logging.h"
#include "base/text.h"
#include "git/checkout.h"
#include "git/config.h"
#include "platform/programs.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QSysInfo>

#include <array>

namespace dd {

namespace {

QProcessEnvironment gitEnvironment()
{
    static const QRegularExpression wanted(
        "^GIT_(SSL_.*|SSH.*|PROXY_.*|HTTP_.*|ASKPASS|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$");
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        // A client that forwards a variable passes it empty where it is unset, and Git would take that for a
        // path, or for an order to use no proxy.
        const bool blank = environment.value(name).isEmpty() &&
                           (name.startsWith("GIT_") || name.contains("_CA") || name.contains("_CERT_") ||
                            name.endsWith("_proxy", Qt::CaseInsensitive));
        if (blank || (name.startsWith("GIT_") && !wanted.match(name).hasMatch()))
            environment.remove(name);
    }
    environment.insert("GIT_TERMINAL_PROMPT", "0");
    environment.insert("GIT_DEFAULT_REF_FORMAT", "files");
    environment.insert("LC_ALL", "C");
    return environment;
}

QString gitPath()
{
    if (QSysInfo::kernelType() == "linux")
        return "git";
    const QStringList path = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    return platform::locateProgram("git", foldersOfGit(QSysInfo::kernelType(), path));
}

/// The other arguments may hold an address with credentials in it.
QString subcommandOf(const QStringList &arguments)
{
    qsizetype first = 0;
    while (arguments.value(first) == u"-c")
        first += 2;
    return arguments.value(first);
}

/// How long a silent remote is waited for.
std::chrono::seconds patience()
{
    const int set = qEnvironmentVariableIntValue("DEADDROP_PATIENCE");
    return std::chrono::seconds(set > 0 ? set : 60);
}

struct GitFault {
    const char *pattern;
    ErrorCode code;
    const char *message;
    const char *hint;
};

constexpr const char *SavedHere =
    QT_TRANSLATE_NOOP("Msg", "Your changes are saved on this machine, and the next sync will publish them.");
constexpr const char *TriedLater = QT_TRANSLATE_NOOP(
    "Msg", "Your changes are saved on this machine. Background syncs wait longer and longer between tries.");
constexpr const char *Stalled = QT_TRANSLATE_NOOP("Msg", "%1 stopped answering.");

// The first match counts, so the vaguest come last.
constexpr std::array<GitFault, 14> GitFaults{{
    {"\\[(remote )?rejected\\]", ErrorCode::PushRefused, QT_TRANSLATE_NOOP("Msg", "%1 refused the push."),
     QT_TRANSLATE_NOOP("Msg", "Ask its administrator to allow ordinary pushes to the state branch.")},
    {"(error:|HTTP) 429|too many requests|rate limit", ErrorCode::RateLimited,
     QT_TRANSLATE_NOOP("Msg", "%1 asks for fewer requests."), TriedLater},
    {"(error:|HTTP|response|code) 50[0234]", ErrorCode::ServerError,
     QT_TRANSLATE_NOOP("Msg", "%1 answered with an error of its own."), TriedLater},
    {"policy_denied|credential_endpoint_mismatch|CONNECT tunnel failed|from proxy after CONNECT|error: 407|"
     "not on the allow list|blocked by network allowlist|Proxy CONNECT aborted",
     ErrorCode::ProxyDenied, QT_TRANSLATE_NOOP("Msg", "A proxy refused the request to %1."),
     QT_TRANSLATE_NOOP("Msg", "Check the proxy's rules for this repository.")},
    {"certificate|CAfile|CA cert", ErrorCode::Tls,
     QT_TRANSLATE_NOOP("Msg", "The certificate of %1 could not be verified."),
     QT_TRANSLATE_NOOP("Msg",
                       "If a private authority issued it, set GIT_SSL_CAINFO or Git's http.sslCAInfo.")},
    {"Host key verification failed", ErrorCode::HostKey,
     QT_TRANSLATE_NOOP("Msg", "The SSH host key of %1 is unknown or has changed."),
     QT_TRANSLATE_NOOP("Msg",
                       "Try again from the window to confirm it, or connect once with ssh in a terminal.")},
    {"Permission (to \\S+ )?denied to|not allowed to push|marked as read.only", ErrorCode::NotAuthorised,
     QT_TRANSLATE_NOOP("Msg", "%1 knows who you are, and does not let you do this."),
     QT_TRANSLATE_NOOP("Msg", "Ask its administrator for write access for that account or key.")},
    {"Authentication failed|could not read (Username|Password)|Permission denied \\(|error: 40[13]",
     ErrorCode::NotAuthorised, QT_TRANSLATE_NOOP("Msg", "%1 did not accept your credentials."),
     QT_TRANSLATE_NOOP("Msg", "Set up a Git credential helper or an SSH key that may use it.")},
    {"repository .*not found|does not appear to be a git repository|not exported|error: 404",
     ErrorCode::NoRemoteRepository, QT_TRANSLATE_NOOP("Msg", "There is no repository at %1."),
     QT_TRANSLATE_NOOP("Msg", "Check the address, and that your account may see it.")},
    {"transport '.*' not allowed|Unable to find remote helper", ErrorCode::BadRemote,
     QT_TRANSLATE_NOOP("Msg", "%1 is not an https, http, ssh or git address."),
     QT_TRANSLATE_NOOP("Msg", "Set origin to such an address, or to a folder's own path.")},
    {"No space left|Read-only file system|Disk quota", ErrorCode::WriteFailed,
     QT_TRANSLATE_NOOP("Msg", "A disk is full or read-only, so the exchange with %1 failed."),
     QT_TRANSLATE_NOOP("Msg", "Make room and try again.")},
    {"Operation too slow", ErrorCode::Stalled, Stalled, SavedHere},
    {"transfer closed|Empty reply|end of response with|reset by peer|unexpected disconnect|hung up|early "
     "EOF|RPC failed",
     ErrorCode::Dropped, QT_TRANSLATE_NOOP("Msg", "%1 answered, and then dropped the connection."),
     SavedHere},
    {"unable to access|resolve host|connect|timed out|unreachable|"
     "Could not read from remote|unable to look up",
     ErrorCode::Unreachable, QT_TRANSLATE_NOOP("Msg", "Could not reach %1."), SavedHere},
}};

/// Whether requests pass a proxy. OpenShell's newer versions intercept them without setting a proxy variable.
bool isBehindProxy()
{
    static const QRegularExpression sign("^((https?|all)_proxy=.|OPENSHELL_|[^=]*=openshell:resolve:)",
                                         QRegularExpression::CaseInsensitiveOption);
    return !QProcessEnvironment::systemEnvironment().toStringList().filter(sign).isEmpty();
}

QString whatGitSaid(const QString &said)
{
    static const QRegularExpression noise(
        R"(\d+% \(|^(remote: )?(Enumerating|Total|Delta)|^(To |Done$|hint:))");
    static const QRegularExpression framing("^remote: ?|[—=-]{4,}");
    QStringList lines;
    for (const QString &line :
         withoutCredentials(said).replace(u'\r', u'\n').split(u'\n', Qt::SkipEmptyParts)) {
        if (!noise.match(line).hasMatch())
            lines << line.simplified().remove(framing);
    }
    // A host's refusal can run to a page, and end with the link that lifts it.
    return revealed(shortened(lines.join(u' ').simplified(), 4000));
}

} // namespace

QStringList foldersOfGit(const QString &kernel, QStringList path)
{
    if (kernel == "winnt")
        return path << qEnvironmentVariable("ProgramFiles") + "/Git/cmd"
                    << qEnvironmentVariable("LOCALAPPDATA") + "/Programs/Git/cmd";
    // There macOS has a stub, which offers to install Git unless it finds one of the last three.
    path.removeIf([](const QString &folder) { return QDir::cleanPath(folder) == "/usr/bin"; });
    return path << "/opt/homebrew/bin" << "/usr/local/bin" << "/opt/local/bin"
                << "/var/db/xcode_select_link/usr/bin"
                << "/Applications/Xcode.app/Contents/Developer/usr/bin"
                << "/Library/Developer/CommandLineTools/usr/bin";
}

Command GitProgram::command(const QStringList &arguments)
{
    using namespace std::chrono_literals;
    return {.program = gitPath(),
            .arguments = arguments,
            .folder = QDir::rootPath(),
            .environment = gitEnvironment(),
            .deadline = 30min,
            .patience = patience()};
}

QString GitProgram::userSetting(const QString &key)
{
    const auto outcome = runCommand(command({"config", "--global", "--includes", "--get", key}));
    if (outcome && outcome->end == Outcome::Exited)
        return QString::fromUtf8(outcome->output).trimmed();
    return GitConfig(QDir::homePath() + "/.gitconfig").value(key);
}

QStringList GitProgram::conditionalIncludes(const QString &cloneGitDir, const QString &scratchFolder)
{
    const QString home = QDir::homePath();
    const QStringList usersFiles{qEnvironmentVariable("GIT_CONFIG_GLOBAL", home + "/.gitconfig"),
                                 qEnvironmentVariable("XDG_CONFIG_HOME", home + "/.config") + "/git/config"};
    if (std::ranges::none_of(usersFiles, [](const QString &file) {
            return readSmallFile(QFileInfo(file).canonicalFilePath()).toLower().contains("[include");
        }))
        return {};
    // Git matches the conditions against the clone's path, but takes the repository's own configuration from
    // this empty one, so nothing that a sandbox has written there is read.
    const QString empty = scratchFolder + "/empty.git";
    if (!makePrivateFolder(empty + "/objects") || !makePrivateFolder(empty + "/refs"))
        return {};
    const auto filesRead = [&](const QString &gitDir) {
        Command git =
            command({"config", "--global", "--includes", "--show-origin", "--name-only", "--null", "--list"});
        git.deadline = std::chrono::seconds(5);
        git.environment.insert("GIT_DIR", gitDir);
        git.environment.insert("GIT_COMMON_DIR", empty);
        QStringList files;
        for (const QByteArray &word : runCommand(git).value_or(Outcome()).output.split('\0')) {
            if (word.startsWith("file:"))
                files << QString::fromUtf8(word.mid(5));
        }
        files.removeDuplicates();
        return files;
    };
    QStringList files = filesRead(cloneGitDir);
    for (const QString &always : filesRead(empty))
        files.removeAll(always);
    return files;
}

Result<Outcome> GitProgram::run(const QStringList &arguments, const QByteArray &input,
                                std::uint64_t largestBlock) const
{
    QStringList all{"--git-dir=" + m_gitDir, "--no-pager", "--no-replace-objects", "-c",
                    "core.hooksPath=" + m_gitDir + "/no-hooks"};
    for (const char *setting :
         {"core.fsmonitor=false", "core.longpaths=true", "protocol.allow=never", "protocol.file.allow=never",
          "protocol.ext.allow=never", "protocol.https.allow=always", "protocol.http.allow=always",
          "protocol.ssh.allow=always", "protocol.git.allow=always", "push.gpgSign=false",
          "push.followTags=false", "maintenance.auto=false", "gc.autoDetach=false",
          "fetch.recurseSubmodules=false", "fetch.writeCommitGraph=false", "http.lowSpeedLimit=100"})
        all << "-c" << setting;
    all << "-c" << "http.lowSpeedTime=" + QString::number((patience().count() + 1) / 2);
    // sandbox-runtime asks for this in a variable that we do not pass on.
    if (qEnvironmentVariableIsSet("SANDBOX_RUNTIME"))
        all << "-c" << "http.proxyAuthMethod=basic";
    for (const QString &file : m_job.gitIncludes)
        all << "-c" << "include.path=" + file;
    const Job::Asking *asking = m_job.asking && m_job.asking->canAnswer() ? &*m_job.asking : nullptr;
    if (m_job.isUnattended && !asking)
        all << "-c" << "credential.interactive=false";
    Command git = command(all + arguments);
    if (m_job.isUnattended) {
        git.environment.insert("GCM_INTERACTIVE", "never");
        git.environment.insert("SSH_ASKPASS_REQUIRE", "never");
    }
    if (platform::IsWindows) {
        // There SSH has a console that nobody sees, and would wait on it for an answer.
        if (m_job.isUnattended || !git.environment.contains("SSH_ASKPASS"))
            git.environment.insert("SSH_ASKPASS", m_gitDir + "/no-askpass");
        git.environment.insert("SSH_ASKPASS_REQUIRE", "force");
    }
    git.input = input;
    if (largestBlock > 0)
        git.environment.insert("GIT_ALLOC_LIMIT", QString::number(largestBlock));
    if (asking) {
        git.environment.insert("GIT_ASKPASS", asking->program);
        git.environment.insert("SSH_ASKPASS", asking->program);
        git.environment.insert("SSH_ASKPASS_REQUIRE", "force");
        git.environment.insert(AskingVariable, asking->channel);
    }
    QElapsedTimer timer;
    timer.start();
    DD_TRY(auto outcome, runCommand(git, m_job));
    DD_LOG(gitLog) << "git" << subcommandOf(arguments) << "ended with" << outcome.status << "after"
                   << timer.elapsed() << "ms";
    if (asking && !outcome.ok() && asking->wasDeclined())
        return fail(ErrorCode::Cancelled, Msg::tr("You did not sign in, so nothing was exchanged."));
    if (static const QRegularExpression refused("Authentication failed|Permission denied|error: 40[13]");
        asking && outcome.errors.contains(refused))
        asking->onRefused();
    if (outcome.end == Outcome::NotStarted) {
        return fail(ErrorCode::GitMissing,
                    Msg::tr("The “git” program was not found, and this remote needs it."),
                    howToGetGit() + u' ' + Msg::tr("Your changes are saved on this machine."));
    }
    return outcome;
}

Result<> GitProgram::ensureRepository() const
{
    if (isGitDir(m_gitDir))
        return {};
    QDir(m_gitDir).removeRecursively();
    DD_CHECK(makePrivateFolder(m_gitDir));
    DD_TRY(const auto outcome, run({"init", "--quiet", "--bare", "--template=", "--object-format=sha1"}));
    return outcome.ok() ? Result<>() : writeFailure(m_gitDir, whatGitSaid(outcome.errors));
}

QString howToGetGit()
{
    if (QSysInfo::kernelType() == "winnt")
        return Msg::tr("Install Git for Windows from git-scm.com, or with “winget install Git.Git”.");
    if (QSysInfo::kernelType() == "darwin")
        return Msg::tr("Install Git by running “xcode-select --install” in Terminal.");
    return Msg::tr("Install your distribution's “git” package.");
}

Error explainGitFailure(const Outcome &outcome, const Remote &remote)
{
    if (outcome.end == Outcome::TimedOut) {
        return {ErrorCode::Stalled, Msg::tr(Stalled).arg(remote.shown()), Msg::tr(SavedHere)};
    }
    const QString said = outcome.errors + QString::fromUtf8(outcome.output);
    const QString quote = u' ' + Msg::tr("Git said: “%1”").arg(whatGitSaid(said));
    // The address itself may hold any word.
    const QString words = QString(said).remove(remote.shown());
    // Hosts give their reasons as plain text, which Git shows. OpenShell gives them as JSON, which Git hides.
    if (words.contains("error: 403") && !words.contains("CONNECT") && !words.contains("remote: "))
        return {
            isBehindProxy() ? ErrorCode::ProxyDenied : ErrorCode::NotAuthorised,
            Msg::tr("The request to %1 was refused with no reason, as a sandbox's policy or a proxy does.")
                    .arg(remote.shown()) +
                quote,
            Msg::tr("Check that their rules allow this repository, as it is spelled here, and then that "
                    "your account may use it.")};
    for (const GitFault &fault : GitFaults) {
        if (words.contains(QRegularExpression(fault.pattern, QRegularExpression::CaseInsensitiveOption)))
            return {fault.code, Msg::tr(fault.message).arg(remote.shown()) + quote, Msg::tr(fault.hint)};
    }
    return {ErrorCode::GitFailed, Msg::tr("The exchange with %1 failed.").arg(remote.shown()) + quote};
}

} // namespace dd
