#include "desktop/text/format.h"
#include "desktop/timeline/momentcomparison.h"
#include "desktop/timeline/timelinefeed.h"
#include "desktop/timeline/timescrubber.h"
#include "models/openproject.h"
#include "service/issues/submitting.h"

namespace dd::testing {

namespace {

class LookingBack : public OpenProject
{
protected:
    void attach(Controller &controller)
    {
        controller.setProperty("navigation", QVariant::fromValue(&navigation));
        controller.setProject(project());
    }
    /// A moment that is after every write so far, and before the next.
    static QString justNow()
    {
        const qint64 moment = QDateTime::currentMSecsSinceEpoch() + 50;
        until([moment] { return QDateTime::currentMSecsSinceEpoch() > moment; });
        return isoTime(moment);
    }
};

TEST_F(LookingBack, theTimelineIsNarrowedByKindIssueAndMoment)
{
    const QString first = ada.file("First");
    ada.comment(first, "Early");
    const QString between = justNow();
    ada.comment(ada.file("Second"), "Late");
    TimelineFeed feed;
    watch(feed.entries());
    attach(feed);
    const auto awaitQuotes = [&](const QStringList &quotes) {
        until([&] { return rolesOf(feed.entries(), "quote") == quotes; });
    };

    feed.setProperty("kind", "comments");
    awaitQuotes({"Late", "Early"});
    EXPECT_THAT(rolesOf(feed.entries(), "kind"), ElementsAre("comment", "comment"));
    feed.open(1);
    EXPECT_EQ(navigation.openIssue(), ada.show(first)["id"].toString());

    navigation.setAt(between);
    awaitQuotes({"Early"});
    navigation.setAt({});
    awaitQuotes({"Late", "Early"});
    feed.setProperty("issue", first);
    awaitQuotes({"Early"});
}

TEST_F(LookingBack, takingAnOrderBackNamesIt)
{
    const QString ref = task("Cart");
    agent("next");
    ada.sync();
    ada("issue release", {{"ref", ref}});
    EXPECT_THAT(QString(compactJson(ada("timeline"))), Mentions("took “Cart” from builder"));
}

TEST(Excerpts, haveNoMarkup)
{
    EXPECT_EQ(
        Format::gist("## Summary It is **done** | a | b | |---|---| See [the run](https://example.org)"),
        "Summary It is done a b See the run");
}

TEST_F(LookingBack, theTimelineReadsFurtherBackOnRequest)
{
    must(
        submit(*ada.session(), std::vector<Intent>(110, AddComment{ada.file("Busy").toStdString(), "More"})));
    TimelineFeed feed;
    feed.setProperty("kind", "comments");
    attach(feed);
    until([&] { return feed.entries()->count() == 100; });
    feed.extend();
    until([&] { return feed.entries()->count() == 110; });
}

TEST_F(LookingBack, theScrubberOrdersItsMomentsAndPlaysToThePresent)
{
    TimeScrubber scrubber;
    attach(scrubber);
    EXPECT_FALSE(scrubber.isShown());
    navigation.show(Navigation::Timeline);
    until([&] { return !scrubber.counts().isEmpty(); });
    EXPECT_FALSE(scrubber.canMark() || scrubber.canCompare());

    scrubber.seek(0.5);
    EXPECT_NEAR(scrubber.fraction(), 0.5, 0.01);
    const QString middle = navigation.at();
    EXPECT_EQ(scrubber.earlier(), middle);
    EXPECT_EQ(scrubber.later(), "");
    scrubber.toggleMark();
    EXPECT_FALSE(scrubber.canCompare());
    scrubber.seek(-1);
    EXPECT_EQ(scrubber.fraction(), 0);
    EXPECT_EQ(scrubber.earlier(), navigation.at());
    EXPECT_EQ(scrubber.later(), middle);

    navigation.show(Navigation::Board);
    scrubber.seek(0.97);
    scrubber.togglePlaying();
    EXPECT_TRUE(scrubber.isShown() && scrubber.isPlaying());
    until([&] { return !scrubber.isPlaying(); });
    EXPECT_EQ(navigation.at(), "");
    EXPECT_FALSE(scrubber.isShown());
}

TEST_F(LookingBack, aComparisonListsAFewIssuesButLeadsToThemAll)
{
    const QString moved = ada.file("Moved");
    MomentComparison comparison;
    comparison.setProperty("from", justNow());
    comparison.setProperty("shown", 1);
    comparison.setProject(project());
    until([&] { return comparison.isUnchanged(); });

    const QString one = ada.file("One");
    const QString two = ada.file("Two");
    ada("issue move", {{"ref", moved}, {"lane", "In progress"}});
    until([&] { return comparison.groups().size() == 2; });
    const QList<DifferenceGroup> groups = comparison.groups();
    EXPECT_EQ(groups[0].name, "filed");
    EXPECT_EQ(groups[0].count, 2);
    ASSERT_EQ(groups[0].issues.size(), 1);
    EXPECT_EQ(groups[0].issues[0].lanes(), "Todo");
    EXPECT_THAT(groups[0].refs.split(u','), UnorderedElementsAre(one, two));
    EXPECT_EQ(groups[1].issues.at(0).lanes(), "Todo → In progress");
}

} // namespace

} // namespace dd::testing
