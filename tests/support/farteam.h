#pragma once

#include "support/world.h"

namespace dd::testing {

/// A gatekeeper on a host where no person has a key, two people elsewhere, and an agent. The host and the
/// people share an approvals remote.
class FarTeam
{
public:
    /// `serve` turns a repository's folder name into its address. By default they are reached as folders.
    explicit FarTeam(const std::function<QString(World &, const QString &)> &serve = {});

    /// A new person's machine, which joins by invitation.
    User addApprover(const QString &name);
    /// Every machine that takes part, until nothing more is on its way.
    void syncAll() const;
    /// Runs `work` while neither repository can be reached.
    void offline(const std::function<void()> &work) const;

    /// The files on the approvals branch, by name.
    QMap<QString, QByteArray> envelopes() const;
    /// Replaces them all, as anyone who can push there can.
    void forceEnvelopes(const QMap<QString, QByteArray> &files) const;
    static QString envelopeNameOf(const User &user);
    /// Every object of both repositories, whether or not a branch leads to it.
    QByteArray everyObject() const;
    /// The texts of the gatekeeper's relays that wait for that person.
    static QStringList draftsFor(const User &person);

    World world;
    QString approvals, address;
    User ada, kim, gk, host, builder;

private:
    QString branch() const;
};

} // namespace dd::testing
