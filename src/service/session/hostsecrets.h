#pragma once

#include "base/digest.h"
#include "service/session/home.h"

#include <QJsonObject>
#include <QStringList>

#include <map>
#include <set>

namespace dd {

/// The secrets that a person has registered on this machine, for every project on it. Only keyed hashes of
/// them are kept, in the home.
class HostSecrets
{
public:
    /// Fails if the file is there and cannot be read, since a draft must not pass for lack of it.
    static Result<HostSecrets> load(const Home &home);

    /// As in the file. Those that `fromJson` gives cannot be changed.
    QJsonObject toJson() const;
    static std::optional<HostSecrets> fromJson(const QJsonObject &json);
    HostSecrets only(const QStringList &names) const;

    QStringList names() const;
    /// Replaces any secret of that name.
    Result<> add(const QString &name, const QString &secret);
    Result<> remove(const QString &name);

    /// The names of those that a text holds: in any case, whatever stands between their letters and digits,
    /// as hex or Base64, or any 31 letters and digits in a row of a long one.
    QStringList foundIn(const QString &text) const;

private:
    /// The length of a piece of a secret, and its hash.
    using Piece = std::pair<std::size_t, Digest>;

    Result<> save() const;

    QString m_path;
    Digest m_key{};
    std::map<QString, std::set<Piece>> m_secrets;
};

} // namespace dd
