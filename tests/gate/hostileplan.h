#pragma once

#include "support/forger.h"
#include "support/randomlog.h"
#include "support/world.h"
#include "trust/pieces.h"

namespace dd::testing {

/// A project with three orders and two agents whose keys sign whatever a seed decides. The first order is
/// the builder's, and has more criteria than progress has bits. The others are anyone's.
class HostilePlan
{
public:
    explicit HostilePlan(unsigned seed);

    void letRun() const;
    /// A well-formed piece for that order's first round.
    Piece piece(qsizetype order, Progress progress, std::int64_t place) const;
    /// Any state, any criteria, and now and then the wrong round or description.
    Piece anyPiece(qsizetype order, std::int64_t place);
    /// With a word in every field that could hold one.
    QByteArray sign(Forger &signer, const Piece &piece);
    /// Signs pieces for every order in rising places, and writes words in the ordinary ways.
    void misbehave();
    /// Pushes the records, and syncs the gatekeeper's machine.
    void deliver(const QByteArrayList &records) const;

    /// All that the gatekeeper can read, at one fixed time. It has not waited before or after.
    QByteArray replies() const;
    /// The progress on one order that has arrived for the gatekeeper, in order.
    std::vector<Progress> heardOn(qsizetype order) const;

    /// Keeps a copy of the gatekeeper's machine and the remote, and later puts both back.
    void save() const;
    void restore() const;

    RandomLog random;
    World world;
    User ada = world.found();
    User gk = ada.as("gk");
    User builder = world.enrol(ada, "builder");
    User tester = world.enrol(ada, "tester");
    QStringList ids;
    /// The time on the gatekeeper's machine.
    std::int64_t now = Clock::system().now() + 600'000;

    /// A signer that continues that user's chain, with a clock that is right.
    static Forger signerOf(const User &user);

private:
    Reply onHost(const User &user, const char *operation, const QJsonObject &arguments = {}) const;
    /// The gatekeeper's own machine is left as it was.
    QJsonValue firstWait() const;

    QStringList m_descriptions;
    Pusher m_pusher = world.pusher();
    int m_words = 0;
};

} // namespace dd::testing
