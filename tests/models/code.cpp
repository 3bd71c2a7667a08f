#include "desktop/code/codereview.h"
#include "models/openproject.h"
#include "support/coderepo.h"

#include <QSignalSpy>

namespace dd::testing {

namespace {

/// An issue with two commits, in a goal with another issue that has one.
class ReviewingCode : public OpenProject
{
protected:
    ReviewingCode()
    {
        const QString other = ada.file("Other");
        ada("goal new", {{"name", "Launch"}});
        for (const QString &member : {ref, other})
            ada("issue goal", {{"ref", member}, {"goal", "Launch"}});
        CodeRepo api(world.path("api.git"));
        api.commit("Start", {{"pay.py", "limit = 1\n"}});
        raise = api.commit(ref + " Raise", {{"pay.py", "limit = 2\nretries = 3\n"}});
        api.commit(ref + " Build", {{"Makefile", "all:\n"}});
        api.commit(other + " Explain", {{"README", "Pay.\n"}});
        ada("repo add", {{"address", api.path()}});

        watch(review.commits());
        watch(changes->files());
        review.setProject(project());
        review.setProperty("subject", ref);
        review.setProperty("goal", "Launch");
        awaitFiles(2);
    }

    void awaitFiles(int count) const
    {
        until([&] { return !changes->isLoading() && changes->files()->count() == count; });
    }
    ChangedFile file(const QString &path) const
    {
        int row = changes->files()->count() - 1;
        while (row >= 0 && changes->files()->fileAt(row).path != path)
            --row;
        return changes->files()->fileAt(row);
    }
    void selectNewLinesOfPay() const
    {
        changes->select(changes->rowOfFile(file("pay.py").index) + 2, CodeModel::Both, false);
        changes->step(1, true);
    }

    QString ref = ada.file("Retry"), raise;
    CodeReview review;
    CodeModel *changes = review.changes();
};

TEST_F(ReviewingCode, oneCommitOrTheWholeGoalTakesTheSubjectsPlace)
{
    EXPECT_EQ(review.commits()->count(), 2);
    review.setProperty("commit", raise);
    awaitFiles(1);
    EXPECT_EQ(review.commits()->count(), 2);

    review.toggleWholeGoal();
    awaitFiles(3);
    EXPECT_EQ(review.commits()->count(), 3);

    review.setProperty("subject", raise);
    EXPECT_FALSE(review.isWholeGoal());
    awaitFiles(1);
    EXPECT_EQ(review.commits()->count(), 1);

    review.setProperty("subject", "ZZZZZZZ");
    until([&] { return !changes->problem().text().isEmpty(); });
    EXPECT_EQ(changes->rowCount(), 0);
}

TEST_F(ReviewingCode, aReviewedFileFoldsUntilTheMarkIsTakenAway)
{
    EXPECT_TRUE(file("Makefile").isNew());
    EXPECT_THAT(file("Makefile").warnings, Mentions("CI"));
    const int rows = changes->rowCount();
    review.toggleReviewed(file("Makefile").index);
    until([&] { return changes->files()->reviewedCount() == 1; });
    EXPECT_TRUE(file("Makefile").folded);
    EXPECT_EQ(changes->rowCount(), rows - 1);

    review.toggleReviewed(file("Makefile").index);
    until([&] { return changes->files()->reviewedCount() == 0; });
    EXPECT_EQ(changes->rowCount(), rows);
}

TEST_F(ReviewingCode, aCommentNeedsAnIssueAndSomethingToSay)
{
    selectNewLinesOfPay();
    EXPECT_EQ(changes->selection().lines, "1-2");
    review.setProperty("note", "Why two?");
    EXPECT_FALSE(review.canComment());
    review.setProperty("issue", ref);
    review.setProperty("note", " ");
    EXPECT_FALSE(review.canComment());

    review.setProperty("note", "Why two?");
    review.comment();
    EXPECT_EQ(outcomeOf(review.commenting()), "");
    EXPECT_THAT(ada.comments(ref), ElementsAre(Mentions("`pay.py` lines 1-2 (added)")));
    EXPECT_EQ(changes->selection().lines, "");
    EXPECT_THAT(notices, Contains("Your comment is on the issue."));
}

TEST_F(ReviewingCode, anIssueFiledFromLinesQuotesThemAndLinksToItsOrigin)
{
    const QSignalSpy filed(&review, &CodeReview::filed);
    selectNewLinesOfPay();
    review.fileIssue("Too many retries");
    EXPECT_EQ(outcomeOf(review.filing()), "");
    ASSERT_EQ(filed.count(), 1);
    const QJsonValue issue = ada.show(filed[0][0].toString());
    EXPECT_THAT(compactJson(issue), Mentions("retries = 3"));
    EXPECT_THAT(column(issue["links"], "title"), ElementsAre("Retry"));
}

} // namespace

} // namespace dd::testing
