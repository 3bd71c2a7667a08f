#include "support/workscript.h"

#include "board/fields.h"

namespace dd::testing {

ScriptedPlan nextPlan(Prose &prose)
{
    ScriptedPlan plan{.runs = prose.oneIn(2)};
    const bool acceptsPlan = !prose.oneIn(10);
    plan.tasks.resize(3 + prose.below(5));
    for (ScriptedTask &task : plan.tasks) {
        task.title = prose.words(3, 9);
        task.body = prose.words(20, 120);
        task.priority = Priorities.at(prose.below(Priorities.size()));
        for (std::size_t count = 2 + prose.below(2); count > 0; --count)
            task.criteria.push_back(prose.words(4, 10));
        task.tag = prose.below(WorkTags.size());
        task.estimate = prose.oneIn(2) ? 1 + static_cast<int>(prose.below(8)) : 0;
        if (prose.oneIn(2))
            task.agent = prose.below(EnrolledAgents);
        if (prose.oneIn(4))
            task.advice = prose.words(8, 40);
        task.comment = prose.words(8, 60);
        task.report = prose.words(15, 80);
        task.note = prose.words(10, 60);
        if (prose.oneIn(4)) {
            using enum Discovery::Fate;
            constexpr std::array Fates{NeverDecided,      Rejected,          Approved,
                                       Approved,          ApprovedAndClosed, ApprovedAndClosed,
                                       ApprovedAndClosed, ApprovedAndClosed, ApprovedAndClosed,
                                       ApprovedAndClosed};
            task.discovery = {prose.words(3, 9), prose.words(15, 80), Fates.at(prose.below(Fates.size()))};
        }
        task.isAudited = prose.oneIn(3);
        task.isAccepted = plan.runs ? acceptsPlan : !prose.oneIn(10);
    }
    return plan;
}

WorkTeam::WorkTeam(World &world, const Clock &clock)
    : person(world.machine()), gatekeeper(person.as("gk")), auditor(world.machine("auditor"))
{
    const auto run = [&](const User &user, std::string_view operation, const QJsonObject &arguments = {}) {
        SessionOptions options = user.options();
        options.clock = clock;
        options.ifNoProject = IfNoProject::Create;
        return must(invoke(*must(Session::open(options)), operation, arguments));
    };
    run(person, "init");
    run(person, "member add", {{"name", "gk"}, {"role", "gatekeeper"}});
    const QJsonValue invitation = run(person, "invite")["invitation"];
    const auto enrol = [&](const User &user, const char *role) {
        const QJsonValue key = run(user, "join", {{"root", invitation}})["key"];
        run(person, "sync");
        run(person, "member approve", {{"key", key}, {"role", role}});
    };
    enrol(auditor, "auditor");
    for (std::size_t i = 0; i < EnrolledAgents; ++i)
        enrol(agents.emplace_back(auditor.as("agent-" + QString::number(i))), "agent");
    ticket = run(person, "ticket new", {{"name", "sandbox"}, {"uses", 100'000}, {"until", "365d"}})["ticket"]
                 .toString();
    QJsonArray tags;
    std::ranges::copy(WorkTags, std::back_inserter(tags));
    run(person, "issue close",
        {{"ref", run(person, "issue new", {{"title", "Set the project up"}, {"tag", tags}})["ref"]}});
    // The gatekeeper's first draft makes it a contributor.
    run(gatekeeper, "issue new", {{"title", "Say hello"}, {"lane", "Done"}});
    run(person, "relay approve", {{"id", QJsonArray{run(person, "relay list")[0]["id"]}}});
    run(auditor, "sync");
}

} // namespace dd::testing
