#pragma once

#include "core/testing.h"
#include "support/randomlog.h"

#include <QSet>

namespace dd::testing {

/// A project for the tests of the gate's invariants: two people and two agents on four machines, a
/// gatekeeper beside the root, and a stranger who can push. A seed decides what each does next.
///
/// Every text that anyone writes is a new *word*, such as "agent17z", so that a test can follow it.
class Crew
{
public:
    explicit Crew(unsigned seed);

    QString word(const char *author);
    const User &anyPerson() { return random.below(2) == 0 ? ada : kim; }
    const User &anyAgent() { return random.below(2) == 0 ? builder : tester; }
    /// The id of an issue on that user's board, or of the first order if they have none.
    QString anyIssue(const User &user);

    /// One write of any kind. It may be refused, as on a board that has been vandalised.
    void write(const User &user, const char *author);
    /// Syncs and writes, and usually syncs again.
    void agentActs();
    /// Writes, and usually syncs before and after.
    void personWrites();
    /// Approves or rejects one relay, and returns it if it was approved.
    QJsonValue personDecides(const User &person);
    /// The stranger pushes events of any kind, with false ids and parents among them.
    void attackLines();
    /// The stranger changes files, commits or refs.
    void attackBranch();
    /// Pushes unsigned events after the last that the root has.
    void pushUnsigned(const std::vector<std::pair<QByteArray, QJsonObject>> &events);
    void syncAll() const;

    /// All that the user's `issue show`, `board show` and lists say.
    static QString readings(const User &user) { return readings(*user.session()); }
    static QString readings(Session &session);
    /// Every version of every file that the state branch has had.
    QString history() const;

    RandomLog random;
    World world;
    User ada = world.found();
    User gk = ada.as("gk");
    User kim = world.enrol(ada, "kim", "approver");
    User builder = world.enrol(ada, "builder");
    User tester = world.enrol(ada, "tester");

private:
    QString m_firstOrder;
    int m_words = 0;
};

/// The words in a text, by one author or by any.
QSet<QString> wordsIn(const QString &text, const char *author = "[a-z]+");
QString textOf(const QJsonValue &json);
QString freshId();

/// Runs a property on a new Crew for each seed. GATE_SEEDS asks for more than the usual few.
void forEachCrew(const std::function<void(Crew &)> &property, unsigned usualSeeds = 2);

} // namespace dd::testing
