#include "desktop/repositories/repositories.h"

#include "desktop/repositories/repositoryform.h"
#include "desktop/repositories/untrackedwork.h"
#include "models/openproject.h"
#include "support/coderepo.h"
#include "support/httpserver.h"

namespace dd::testing {

namespace {

class LinkingRepositories : public OpenProject
{
protected:
    LinkingRepositories()
    {
        watch(repos.cards());
        repos.setProperty("catalogue", QVariant::fromValue(navigation.catalogue()));
        repos.setProject(project());
        form.setProject(project());
    }

    /// The workflow repository is last, so this is the one that a test has linked.
    RepositoryFacts first() const { return repos.hasLinks() ? repos.cards()->at(0) : RepositoryFacts(); }

    CodeRepo api{world.path("api.git")};
    Repositories repos;
    RepositoryForm form;
};

TEST_F(LinkingRepositories, aFolderIsLinkedEditedAndRemoved)
{
    api.grow(3);
    until([&] { return repos.cards()->count() == 1; });
    EXPECT_FALSE(repos.hasLinks());
    EXPECT_FALSE(repos.cards()->at(0).mayEdit());
    EXPECT_FALSE(repos.cards()->at(0).mayRemove());

    form.beginNew();
    EXPECT_FALSE(form.isAcceptable());
    form.setProperty("address", api.path());
    form.save();
    EXPECT_EQ(outcomeOf(form.saving()), "");
    until([&] { return first().commits == 3; });
    EXPECT_TRUE(first().isFolder() && first().mayEdit() && first().mayRemove());

    form.beginEditing(first());
    form.setProperty("label", "backend");
    form.setProperty("history", "depth");
    form.setProperty("amount", "2");
    form.save();
    until([&] { return first().label == "backend" && first().depth == 2; });
    repos.remove(first().id);
    until([&] { return !repos.hasLinks(); });
}

TEST_F(LinkingRepositories, theHistoryFieldsBecomeOptionsAndComeBack)
{
    const auto reopened = [&](const char *since, int depth) {
        form.beginEditing({RepoInfo{.id = "api", .url = "/api", .since = since, .depth = depth}});
        EXPECT_EQ(form.options().since, depth > 0 ? "board" : since);
        EXPECT_EQ(form.options().depth, depth);
        return form.property("history").toString();
    };
    EXPECT_EQ(reopened("board", 0), "board");
    EXPECT_EQ(reopened("all", 0), "all");
    EXPECT_EQ(reopened("2026-01-15", 0), "date");
    EXPECT_EQ(reopened("all", 40), "depth");
    for (const char *amount : {"", "0", "-3", "0.5", "many", "nan"}) {
        form.setProperty("amount", amount);
        EXPECT_FALSE(form.isAcceptable()) << amount;
    }
    form.setProperty("amount", "7.9");
    EXPECT_EQ(form.options().depth, 7);
    form.setProperty("amount", "1e30");
    EXPECT_EQ(form.options().depth, std::numeric_limits<int>::max());
}

TEST_F(LinkingRepositories, anAgentsAddressIsFetchedOnlyOnceItIsAllowed)
{
    std::atomic<int> requests = 0;
    const HttpServer server([&](const HttpRequest &request) {
        ++requests;
        return serveGit(world.path(""), request);
    });
    api.grow(1);
    agent("repo add", {{"address", server.url("api.git")}});
    deliver();
    until([&] { return first().awaitsApproval(); });
    EXPECT_FALSE(first().mayEdit());
    repos.refreshAll();
    repos.refreshOrCancel(first().id);
    until([&] { return repos.cards()->at(1).step.isEmpty(); });
    EXPECT_EQ(requests, 0);

    repos.remedy(first().id);
    EXPECT_EQ(outcomeOf(repos.allowing()), "");
    until([&] { return first().commits == 1; });
    EXPECT_TRUE(first().mayEdit());
}

TEST_F(LinkingRepositories, untrackedCommitsComeAPageAtATimeAndLeaveWhenAttached)
{
    api.grow(21);
    ada("repo add", {{"address", api.path()}});
    UntrackedWork untracked;
    watch(untracked.commits());
    untracked.setProject(project());
    until([&] { return untracked.hasMore(); });
    EXPECT_EQ(untracked.commits()->count(), 20);
    untracked.showMore();
    until([&] { return untracked.commits()->count() == 21; });
    EXPECT_FALSE(untracked.hasMore());

    untracked.attach(QString(api.run({"rev-parse", "main"})), ada.file("Task"));
    EXPECT_EQ(outcomeOf(untracked.attaching()), "");
    until([&] { return untracked.commits()->count() == 20; });
}

} // namespace

} // namespace dd::testing
