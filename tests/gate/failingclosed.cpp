// Invariant 9: a program that lacks a feature that policy requires shows the gatekeeper nothing further.

#include "gate/crew.h"
#include "support/forger.h"

namespace dd::testing {

namespace {

/// Pushes a policy as a later version would write it.
void requireFeatures(Crew &crew, const User &signer, const std::vector<std::string> &features)
{
    signer.sync();
    const Pusher pusher = crew.world.pusher();
    pusher.append("deaddrop/later.jsonl",
                  Forger(signer).sign(RecordKind::Policy, JsonWriter().texts("requires", features)));
    pusher.push();
    crew.syncAll();
}

TEST(Invariant, anUnknownRequirementClosesTheGate)
{
    forEachCrew([](Crew &crew) {
        const auto work = [&] {
            for (int round = 0; round < 3; ++round) {
                crew.agentActs();
                crew.personWrites();
                crew.personDecides(crew.anyPerson());
            }
            crew.syncAll();
        };
        // Only an owner's counts.
        requireFeatures(crew, crew.random.below(2) == 0 ? crew.kim : crew.builder, {"telepathy"});
        crew.ada("policy set", {{"require", QJsonArray{"purge"}}});
        work();
        const QJsonValue cleared = crew.gk("status")["events"];
        EXPECT_EQ(crew.gk.show(crew.ada.file("Known"))["title"], "Known");

        requireFeatures(crew, crew.ada, {"purge", "telepathy"});
        const std::size_t frozen = crew.ada.session()->projection().cleared().events().size();
        EXPECT_GT(frozen, cleared.toInt());
        work();
        crew.ada("policy set", {{"passes", 0}});
        EXPECT_THAT(crew.ada("issue new", {{"title", "Later"}})["warning"].toString(),
                    Mentions("has stopped"));
        EXPECT_EQ(crew.ada.session()->projection().cleared().events().size(), frozen);
        EXPECT_THAT(crew.gk.attempt("issue list").error().text(), Mentions("Upgrade"));
        EXPECT_THAT(crew.kim.alarms(), Contains("upgrade-needed"));

        crew.ada("policy set", {{"require", QJsonArray{"none"}}});
        EXPECT_THAT(crew.gk.titles(), Contains("Later"));
    });
}

} // namespace

} // namespace dd::testing
