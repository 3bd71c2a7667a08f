#include "desktop/issue/attachmenteditor.h"
#include "desktop/issue/commentwriters.h"
#include "desktop/issue/factseditor.h"
#include "desktop/issue/issuehistory.h"
#include "desktop/issue/issuetexteditor.h"
#include "desktop/issue/shownissue.h"
#include "models/openproject.h"
#include "service/issues/submitting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QSignalSpy>

#include <random>

namespace dd::testing {

namespace {

class IssuePanel : public OpenProject
{
protected:
    IssuePanel()
    {
        watch(shown.comments());
        watch(shown.attachments());
        shown.setNavigation(&navigation);
        shown.setProject(project());
        facts.setProject(project());
        QObject::connect(&shown, &ShownIssue::detailsChanged, &facts,
                         [this] { facts.setProperty("issue", QVariant::fromValue(shown.details())); });
    }

    void open(const QString &ref)
    {
        navigation.open(ref);
        until([&] { return shown.isReady() && shown.details().ref == ref; });
    }

    void attach(Controller &controller) const
    {
        controller.setProperty("issue", shown.issueId());
        controller.setProject(project());
    }

    ShownIssue shown;
    FactsEditor facts;
};

TEST_F(IssuePanel, followsTheOpenIssueAndSaysWhyThereIsNone)
{
    const QString other = ada.file("Other");
    const QString ref = ada("issue new", {{"title", "Task"}, {"body", "After " + other}})["ref"].toString();
    open(ref);
    EXPECT_TRUE(shown.issueId().endsWith(ref));
    ASSERT_EQ(shown.mentions().size(), 1);
    MarkdownDocument document;
    document.setProperty("mentions", QVariant::fromValue(shown.mentions()));
    EXPECT_EQ(document.previewOf("issue:" + other), "Other · Todo");
    EXPECT_EQ(document.previewOf("issue:" + ref), "");

    // A new comment must not make every text render again.
    const QSignalSpy mentioned(&shown, &ShownIssue::mentionsChanged);
    ada.comment(ref, "Noted");
    until([&] { return shown.comments()->count() == 1; });
    EXPECT_EQ(mentioned.size(), 0);

    navigation.setAt("3d");
    until([&] { return !shown.isReady(); });
    EXPECT_EQ(shown.error(), "This issue did not exist then.");
    navigation.setAt({});
    navigation.open("ZZZZZZZ");
    until([&] { return shown.error().contains("ZZZZZZZ"); });
    navigation.open({});
    EXPECT_EQ(shown.issueId(), "");
}

TEST_F(IssuePanel, saysWhatTheGatekeeperDoesNotSee)
{
    const QString ours = task();
    const QString theirs = agent.file("Theirs");
    agent("issue edit", {{"ref", ours}, {"title", "Reworded"}});
    report(ours, "Done");
    open(theirs);
    EXPECT_THAT(shown.gateNotice(), Mentions("cannot see this issue"));
    EXPECT_TRUE(shown.adoptsDescription());
    EXPECT_FALSE(shown.reachesGatekeeper());
    open(ours);
    EXPECT_EQ(shown.gateNotice(),
              "This shows a change that is only proposed. Agents get the order as it was given. "
              "The gatekeeper sees this differently: title, comments.");
    EXPECT_TRUE(shown.adoptsTitle());
    EXPECT_FALSE(shown.adoptsDescription());
    EXPECT_TRUE(shown.reachesGatekeeper());
    open(ada.file("Plain"));
    EXPECT_EQ(shown.gateNotice(), "");
}

TEST_F(IssuePanel, onlyOnesOwnCommentsCanBeChangedAndOnlyInThePresent)
{
    const QString ref = task();
    report(ref, "Theirs");
    open(ref);
    CommentSender sender;
    attach(sender);
    sender.setProperty("text", " \n");
    EXPECT_FALSE(sender.canSend());
    sender.setProperty("text", "Mine");
    sender.send();
    sender.send();
    EXPECT_EQ(outcomeOf(sender.sending()), "");
    until([&] { return shown.comments()->count() == 2; });
    EXPECT_THAT(rolesOf(shown.comments(), "changeable"), ElementsAre("false", "true"));
    navigation.setAt("3d");
    EXPECT_THAT(rolesOf(shown.comments(), "changeable"), ElementsAre("false", "false"));
    navigation.setAt({});

    CommentEditor editor;
    editor.setProject(project());
    editor.setProperty("comment", shown.comments()->keyAt(1));
    editor.save("Reworded");
    until([&] { return rolesOf(shown.comments(), "body").contains("Reworded"); });
    editor.remove();
    until([&] { return rolesOf(shown.comments(), "body") == QStringList{"Theirs"}; });
}

TEST_F(IssuePanel, changesToFactsQueueAndCanBeUndone)
{
    ada("goal new", {{"name", "Launch"}});
    open(ada.file("Task"));
    facts.tag("bug");
    facts.assign("Ada");
    facts.setGoal("Launch");
    until([&] { return shown.details().goal == "Launch"; });
    EXPECT_THAT(shown.details().tags, ElementsAre("bug"));
    EXPECT_THAT(shown.details().assignees, ElementsAre("Ada"));
    facts.setGoal({});
    facts.closeOrReopen();
    until([&] { return shown.details().closed; });
    EXPECT_EQ(shown.details().goal, "");
    facts.closeOrReopen();
    until([&] { return !shown.details().closed; });
    project()->undo();
    until([&] { return shown.details().closed; });
}

TEST_F(IssuePanel, aLinkIsRemovedFromEitherEnd)
{
    const QString ref = ada.file("Task");
    ada("issue link", {{"ref", ada.file("Whole")}, {"kind", "parent-of"}, {"target", ref}});
    ada("issue link", {{"ref", ref}, {"kind", "blocks"}, {"target", ada.file("Later")}});
    open(ref);
    const QList<IssueLinkValue> links = shown.links();
    ASSERT_EQ(links.size(), 2);
    EXPECT_EQ(links[0].caption(), "Later");
    EXPECT_EQ(links[1].caption(), "Whole");
    for (const IssueLinkValue &link : links) {
        EXPECT_TRUE(link.removable);
        facts.unlink(link);
        until([&] { return !shown.links().contains(link); });
    }

    IssueLinkValue link = links[0];
    shown.openLink(link);
    EXPECT_EQ(navigation.openIssue(), link.id);
    link.repo = "api";
    shown.openLink(link);
    EXPECT_EQ(navigation.view(), Navigation::Graph);
}

TEST_F(IssuePanel, aLongThreadStartsAtItsLatestComments)
{
    const QString ref = ada.file("Task");
    Intents comments;
    for (int i = 1; i <= 40; ++i)
        comments.emplace_back(AddComment{ref.toStdString(), std::to_string(i)});
    must(submit(*ada.session(), std::move(comments)));
    open(ref);
    until([&] { return rolesOf(shown.comments(), "body").endsWith("40"); });
    const int earlier = shown.comments()->earlier();
    EXPECT_GT(earlier, 0);
    EXPECT_EQ(rolesOf(shown.comments(), "body").first(), QString::number(earlier + 1));
    shown.showEarlierComments();
    EXPECT_EQ(shown.comments()->count(), 40);
}

TEST_F(IssuePanel, anEditKnowsOfAConflictAndWritesNothingUnchanged)
{
    open(ada.file("Task"));
    IssueTextEditor editor;
    attach(editor);
    editor.setProperty("isTitle", true);
    editor.setProperty("value", "Task");
    editor.begin();
    editor.save();
    EXPECT_FALSE(editor.saving()->isBusy());
    EXPECT_EQ(editor.draft(), "");

    editor.begin();
    editor.setProperty("text", "Mine");
    EXPECT_FALSE(editor.conflicts());
    EXPECT_EQ(editor.draft(), R"(["Task","Mine"])");
    editor.restore("not a draft");
    EXPECT_FALSE(editor.hasBegun());
    editor.restore(R"(["Older","Mine"])");
    EXPECT_TRUE(editor.conflicts());
    editor.save();
    EXPECT_EQ(outcomeOf(editor.saving()), "");
    EXPECT_FALSE(editor.hasBegun());
    EXPECT_THAT(ada.titles(), ElementsAre("Mine"));
}

TEST_F(IssuePanel, aLargePastedImageIsMadeToFit)
{
    open(ada.file("Task"));
    AttachmentEditor editor;
    attach(editor);
    writeFile(world.path("notes.png"), "not an image");
    editor.addFiles({QUrl::fromLocalFile(world.path("notes.png"))});
    EXPECT_THAT(outcomeOf(editor.adding()), Mentions("must be a PNG"));

    QImage noise(1400, 1400, QImage::Format_RGB32);
    std::generate_n(noise.bits(), noise.sizeInBytes(),
                    [random = std::minstd_rand()]() mutable { return static_cast<uchar>(random()); });
    QGuiApplication::clipboard()->setImage(noise);
    editor.addPasted();
    EXPECT_EQ(outcomeOf(editor.adding()), "");
    until([&] { return shown.attachments()->count() == 1; });
    EXPECT_THAT(rolesOf(shown.attachments(), "name"), ElementsAre("pasted.jpg"));
    EXPECT_THAT(rolesOf(shown.attachments(), "deletable"), ElementsAre("true"));
    editor.remove(shown.attachments()->keyAt(0));
    until([&] { return shown.attachments()->count() == 0; });
}

TEST_F(IssuePanel, theHistoryIsListedOnlyWhileItIsActive)
{
    const QString ref = ada.file("Task");
    ada.comment(ref, "Noted");
    open(ref);
    IssueHistory history;
    attach(history);
    history.setProperty("active", true);
    until([&] { return !history.entries().isEmpty(); });
    EXPECT_EQ(history.entries().first().kindName(), "comment");
    history.setProperty("active", false);
    EXPECT_THAT(history.entries(), IsEmpty());
}

} // namespace

} // namespace dd::testing
