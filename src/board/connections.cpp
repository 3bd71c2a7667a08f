#include "board/connections.h"

#include "base/text.h"

#include <QCryptographicHash>
#include <QDate>
#include <QRegularExpression>

namespace dd {

namespace {

QString normalRepoUrl(std::string_view given)
{
    static const QRegularExpression ending("(\\.git)?/*$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression withScheme("^([^:/]+://)([^/]*@)?([^/@]*)(.*)$");
    static const QRegularExpression scpLike("^()([^@/:]+@)([^:/]+)(:.*)$");
    QString url = qs(trimmed(given));
    url.truncate(url.indexOf(ending));
    auto parts = withScheme.match(url);
    if (!parts.hasMatch())
        parts = scpLike.match(url);
    if (!parts.hasMatch())
        return url;
    return parts.captured(1).toLower() + parts.captured(2) + parts.captured(3).toLower() + parts.captured(4);
}

/// Applies the valid options, and says whether there was one.
bool applyRepoOptions(ConnectedRepo &repo, const Event &event)
{
    bool any = false;
    const auto take = [&](std::string_view key, std::string_view &field, auto isValid) {
        if (const auto value = event.extra(key); value && isValid(*value)) {
            field = *value;
            any = true;
        }
    };
    take("branches", repo.branches, [](auto value) { return value == "default" || value == "all"; });
    take("since", repo.since, isRepoWindow);
    take("label", repo.label, isRepoLabel);
    return any;
}

} // namespace

std::optional<std::string> normalEmail(std::string_view address)
{
    static const QRegularExpression form("^[^@\\s]+@[^@\\s]+\\z",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QString normal = qs(trimmed(address)).toLower();
    if (normal.size() > 254 || !form.match(normal).hasMatch())
        return std::nullopt;
    return normal.toStdString();
}

bool applyEmailEvent(Board &board, const Event &event)
{
    const auto address = normalEmail(event.text);
    if (!address || !board.contributors.find(event.subject))
        return false;
    const std::string_view actor = event.line.source->actor;
    const auto link = std::ranges::find_if(board.emails, [&](const EmailLink &candidate) {
        return candidate.contributor == event.subject && candidate.address == *address;
    });
    if (event.action == Action::UnlinkEmail) {
        if (link == board.emails.end() || (actor != link->author && actor != link->contributor))
            return false;
        link->live = false;
    } else if (link == board.emails.end()) {
        board.emails.push_back({*address, event.subject, actor});
    } else if (!link->live) {
        *link = {*address, event.subject, actor};
    }
    return true;
}

bool isRepoLabel(std::string_view label)
{
    static const QRegularExpression form("^(?!.*-[0-9a-f]{12}\\z)([a-z0-9][a-z0-9._-]{0,23})?\\z");
    return form.match(qs(label)).hasMatch();
}

bool isRepoWindow(std::string_view since)
{
    return since == "board" || since == "all" || QDate::fromString(qs(since), "yyyy-MM-dd").year() >= 1970;
}

Result<> checkRepoUrl(const QString &url)
{
    static const QString host = R"(([a-z0-9][\w.-]*|\[[0-9a-f:.]+\]))";
    static const QString user = R"([a-z0-9][\w.+-]*@)";
    static const QRegularExpression form("^(((https?|git)://|ssh://(" + user + ")?)" + host +
                                             R"((:\d{1,5})?(/(?!.*::).*)?|)" + user + host +
                                             R"(:[^:-][^:]*)\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unwanted(R"([^!-~]|[\\#?])");
    static const QRegularExpression credentials("^(https?://[^/]*|[^/]*://[^/]*:[^/]*)@",
                                                QRegularExpression::CaseInsensitiveOption);
    if (url.size() <= 2048 && !url.contains(unwanted) && url.contains(form))
        return {};
    if (url.contains(credentials))
        return fail(ErrorCode::BadRemote,
                    Msg::tr("The address holds a user name or a password, which every member could read."),
                    Msg::tr("Leave it out, and let Git's credential helper supply it."));
    return fail(ErrorCode::BadRemote, Msg::tr("The address is not a plain https, http, ssh or git URL."),
                Msg::tr("Use one such as https://example.org/acme/api.git or git@example.org:acme/api.git."));
}

std::string repoIdOf(std::string_view url)
{
    static const QRegularExpression separators("[/:]");
    static const QRegularExpression unwanted("[^a-z0-9._-]");
    static const QRegularExpression leading("^[.-]+");
    const QString normal = normalRepoUrl(url);
    const QStringList pieces = normal.toLower().split(separators, Qt::SkipEmptyParts);
    const QString base = pieces.value(pieces.size() - 1).replace(unwanted, "-").left(24).remove(leading);
    // SHA-1 only names the repository here, and libsodium does not have it.
    const QByteArray hash = QCryptographicHash::hash(normal.toUtf8(), QCryptographicHash::Sha1).toHex();
    return (base.isEmpty() ? "repo" : base.toStdString()) + '-' + hash.left(12).toStdString();
}

bool applyRepoEvent(Board &board, const Event &event)
{
    const bool connects = event.action == Action::ConnectRepo;
    if (connects && trimmed(event.text).empty())
        return false;
    const std::string id = connects ? repoIdOf(event.text) : std::string(event.subject);
    const auto repo = std::ranges::find(board.repos, id, &ConnectedRepo::id);
    if (repo == board.repos.end()) {
        if (connects) {
            board.repos.push_back({.id = id, .url = trimmed(event.text), .connected = &event});
            applyRepoOptions(board.repos.back(), event);
        }
        return connects;
    }
    if (event.action == Action::DisconnectRepo) {
        board.repos.erase(repo);
        return true;
    }
    return applyRepoOptions(*repo, event) || connects;
}

} // namespace dd
