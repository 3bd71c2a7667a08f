#include "core/testing.h"
#include "intent/showntext.h"
#include "intent/storedform.h"
#include "service/issues/submitting.h"
#include "service/people/members.h"

#include <random>

namespace dd::testing {

namespace {

/// One of each kind, in which every text of the author's choice starts with "word".
std::vector<Intent> oneIntentOfEachKind()
{
    return {NewIssue{"I", "word title", "word body", "L", {"word tag"}, {"word assignee"}, "J"},
            NewNote{"I", "word title", "word body", "L", {"word tag"}, {"J"}, "K"},
            AddComment{.issue = "I", .text = "word comment", .id = "C"},
            EditIssue{"I", "word title", "word body"},
            MoveIssue{"I", "L", Position::before("J")},
            CloseIssue{"I"},
            ReopenIssue{"I"},
            TagIssue{"I", "word tag", true},
            AssignIssue{"I", "word name"},
            LinkIssue{"I", "blocks", "J", true},
            SetGoal{"I", "word goal"},
            SetField{"I", FieldName::Due, "2027-02-01"},
            AddGoal{"G", "word name", "word body", "2027-02-01"},
            SendBack{"I"},
            UnknownChange{"I", "paint", {"word colour"}}};
}

TEST(Intents, eachKindIsStoredWholeAndShowsEveryTextThatItStores)
{
    std::set<std::size_t> kinds;
    for (const Intent &intent : oneIntentOfEachKind()) {
        const QJsonObject stored = storedForm(intent);
        const Intent restored = intentFromStoredForm(stored);
        kinds.insert(restored.index());
        EXPECT_EQ(restored.index(), intent.index());
        EXPECT_EQ(compactJson(storedForm(restored)), compactJson(stored));
        EXPECT_EQ(std::ssize(shownText(restored)), compactJson(stored).count("word")) << verbOf(intent);
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<Intent>);
}

using BulkChanges = Gate;

TEST_F(BulkChanges, areAllOrNothing)
{
    const QJsonArray refs{ada.file("One"), ada.file("Two")};
    const QJsonValue before = ada("log");
    EXPECT_EQ(ada.outcome("issue change", {{"ref", refs}, {"tag", "x"}, {"goal", "nope"}}), "unknown-goal");
    EXPECT_EQ(ada("log"), before);
}

TEST_F(BulkChanges, eachBuildsOnThoseBefore)
{
    const QString top = ada("issue new", {{"title", "Top"}, {"lane", "Done"}})["ref"].toString();
    const QJsonArray refs{ada.file("One"), ada.file("Two"), ada.file("Three")};
    ada("issue change", {{"ref", refs}, {"lane", "Done"}, {"before", top}, {"tag", "new"}, {"assign", "Bo"}});
    for (const User &reader : {ada, gk})
        EXPECT_THAT(column(reader("issue list"), "title"), ElementsAre("One", "Two", "Three", "Top"));
    EXPECT_THAT(column(ada("tag list"), "name"), ElementsAre("new"));
    EXPECT_EQ(column(ada("log"), "text").count("Bo"), 4) << "one contributor, assigned three times";
}

TEST_F(BulkChanges, cannotCloseALoopAmongThemselves)
{
    const std::string one = ada.file("One").toStdString();
    const std::string two = ada.file("Two").toStdString();
    const auto session = ada.session();
    const auto looped =
        submit(*session, std::vector<Intent>{LinkIssue{one, "blocks", two}, LinkIssue{two, "blocks", one}});
    EXPECT_EQ(looped.error().code, ErrorCode::Cycle);

    // The clock does not tell these apart, so their signed times must.
    must(submit(*session,
                std::vector<Intent>{LinkIssue{one, "blocks", two}, LinkIssue{one, "blocks", two, true},
                                    LinkIssue{two, "blocks", one}}));
    EXPECT_THAT(column(ada.show(qs(one))["links"], "kind"), IsEmpty());
    EXPECT_THAT(column(ada.show(qs(two))["links"], "kind"), ElementsAre("blocks"));
}

TEST_F(BulkChanges, theLastChangeToALinkStandsWheneverTheClockTicks)
{
    const std::string one = ada.file("One").toStdString();
    const std::string two = ada.file("Two").toStdString();
    std::mt19937 random(1);
    std::int64_t now = Clock::system().now();
    SessionOptions options = ada.options();
    options.clock.now = [&] { return now += static_cast<int>(random() % 2); };
    const auto session = must(Session::open(options));
    for (int round = 0; round < 40; ++round, now += 100) {
        must(submit(*session,
                    std::vector<Intent>{LinkIssue{one, "blocks", two}, LinkIssue{one, "blocks", two, true}}));
        ASSERT_THAT(column(ada.show(qs(one))["links"], "kind"), IsEmpty());
    }
}

using TypedUseCases = Gate;

TEST_F(TypedUseCases, checkTheRoleWithoutTheTableOfOperations)
{
    EXPECT_TRUE(AsOwner::check(*ada.session()).has_value());
    for (const User &other : {agent, gk})
        EXPECT_EQ(AsPerson::check(*other.session()).error().code, ErrorCode::NotAllowed);

    // Were a front end to hand a gatekeeper's session to a use case that writes, it would still sign nothing.
    const QJsonValue before = ada("log");
    EXPECT_EQ(submit(*gk.session(), NewIssue{.title = "Unapproved"}).error().code, ErrorCode::NotAllowed);
    EXPECT_EQ(ada("log"), before);
}

} // namespace

} // namespace dd::testing
