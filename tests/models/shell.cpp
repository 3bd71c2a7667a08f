#include "base/files.h"
#include "models/openproject.h"
#include "operations/operation.h"
#include "service/issues/submitting.h"
#include "service/people/members.h"

#include <QAbstractItemModelTester>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSignalSpy>

#include <random>

namespace dd::testing {

namespace {

class NumberModel : public ListModel
{
public:
    using Number = std::pair<QString, int>;

    void show(const std::vector<Number> &rows) { setItems(rows, &Number::first); }
    QVariant valueOf(int row, int /*role*/) const override { return itemAt<Number>(row).second; }
};

TEST(ListModels, followAnyChangeWithoutAReset)
{
    NumberModel model;
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    const QSignalSpy resets(&model, &NumberModel::modelReset);
    std::vector<int> keys(12);
    std::iota(keys.begin(), keys.end(), 0);
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        std::shuffle(keys.begin(), keys.end(), random);
        std::vector<NumberModel::Number> rows;
        for (const int key : std::span(keys).first(random() % keys.size()))
            rows.emplace_back(QString::number(key), static_cast<int>(random() % 3));
        const QPersistentModelIndex first = model.index(0);
        const QString firstKey = model.keyAt(0);
        model.show(rows);
        ASSERT_EQ(model.count(), rows.size());
        for (int row = 0; row < model.count(); ++row) {
            ASSERT_EQ(model.keyAt(row), rows.at(row).first);
            ASSERT_EQ(model.index(row).data(ListModel::FirstRole).toInt(), rows.at(row).second);
        }
        ASSERT_EQ(first.row(), model.indexOf(firstKey));
    }
    ASSERT_EQ(resets.count(), 0);
}

using Navigating = OpenProject;

TEST_F(Navigating, escapeBacksOutOneStepAtATime)
{
    navigation.setAt("3d");
    navigation.open("ABCDEFG");
    navigation.toggle("one");
    navigation.review("ABCDEFG");
    EXPECT_FALSE(navigation.showsPanel());
    navigation.backOut();
    EXPECT_TRUE(navigation.showsPanel());
    EXPECT_THAT(navigation.selection(), ElementsAre("one"));
    navigation.backOut();
    EXPECT_THAT(navigation.selection(), IsEmpty());
    navigation.backOut();
    EXPECT_FALSE(navigation.showsPanel());
    EXPECT_FALSE(navigation.isEditable());
    navigation.backOut();
    EXPECT_TRUE(navigation.isEditable());
}

TEST_F(Navigating, aViewKeepsOnlyWhatItCanShow)
{
    navigation.showIssues("Finished", "ABCDEFG");
    navigation.setAt("3d");
    EXPECT_EQ(navigation.fullQuery(), " ref:ABCDEFG");
    navigation.show(Navigation::Graph);
    EXPECT_EQ(navigation.fullQuery(), "");
    EXPECT_EQ(navigation.at(), "3d");
    navigation.show(Navigation::People);
    EXPECT_EQ(navigation.at(), "");
}

TEST_F(Navigating, commandsGoToTheirViewAndChangeNothingInThePast)
{
    Commands &commands = *navigation.commands();
    const QSignalSpy triggered(&commands, &Commands::triggered);
    const QSignalSpy composed(&navigation, &Navigation::composeRequested);
    commands.run(Commands::NewGoal);
    EXPECT_EQ(navigation.view(), Navigation::Goals);
    EXPECT_TRUE(commands.press("3"));
    EXPECT_EQ(navigation.view(), Navigation::Board);
    EXPECT_FALSE(commands.press(""));

    navigation.setAt("3d");
    const auto before = triggered.size();
    for (const char *keys : {"C", "F2", "Shift+X"})
        EXPECT_TRUE(commands.press(keys));
    EXPECT_EQ(triggered.size(), before);
    EXPECT_EQ(composed.size(), 0);
    commands.run(Commands::Present);
    commands.press("C");
    ASSERT_EQ(composed.size(), 1);
    EXPECT_EQ(composed[0][0].toString(), navigation.catalogue()->laneChoices().first().id);
}

using Writing = OpenProject;

TEST_F(Writing, aDoubleClickWritesOnceAndCanBeUndone)
{
    Write write(nullptr, {.undoable = true});
    for (int click = 0; click < 2; ++click)
        write.run(project(), [](Session &session) {
            return submit(session, NewIssue{.title = "Once", .assignees = {"Bo"}});
        });
    EXPECT_EQ(outcomeOf(&write), "");
    EXPECT_THAT(ada.titles(), ElementsAre("Once"));
    EXPECT_THAT(notices, ElementsAre(Mentions("Nobody was called Bo")));
    project()->undo();
    until([&] { return notices.last().startsWith("Undone"); });
    EXPECT_THAT(notices.last(), Mentions("Once"));
    EXPECT_THAT(ada.titles(), IsEmpty());
}

TEST_F(Writing, undoTakesBackTheWriteThatIsStillUnderWay)
{
    Write write(nullptr, {.undoable = true});
    const auto file = [&](const char *title) {
        write.run(project(), [title](Session &session) { return submit(session, NewIssue{.title = title}); });
    };
    file("Kept");
    EXPECT_EQ(outcomeOf(&write), "");
    file("Slip");
    project()->undo();
    until([&] { return !notices.isEmpty(); });
    EXPECT_THAT(notices, ElementsAre(Mentions("Slip")));
    EXPECT_THAT(ada.titles(), ElementsAre("Kept"));
}

TEST_F(Writing, aRemedyIsAButtonWhereTheTerminalNamesACommand)
{
    EXPECT_THAT(ada.attempt("member revoke", {{"key", "nobody"}}).error().text(),
                Mentions("deaddrop member list"));
    Write write(nullptr, {});
    write.run(project(), [](AsOwner owner) { return revokeMember(owner, "nobody"); });
    EXPECT_EQ(outcomeOf(&write), "No single member or request has the key “nobody”.");
    EXPECT_EQ(write.problem().action(), "Show people");
    workspace.remedy(write.problem());
    EXPECT_EQ(navigation.view(), Navigation::People);
}

TEST_F(Writing, aUseCaseForOwnersIsRefusedToAnApprover)
{
    const User approver = world.machine();
    const QJsonValue key = approver("join", {{"root", ada("invite")["root"]}})["key"];
    ada.sync();
    ada("member approve", {{"key", key}, {"role", "approver"}, {"name", "Bo"}});
    approver.sync();
    workspace.setHome(approver.home);
    workspace.open(approver.clone);
    until([&] { return project() != nullptr; });
    Write write(nullptr, {});
    write.run(project(), [](AsOwner owner) { return revokeMember(owner, "builder"); });
    EXPECT_THAT(outcomeOf(&write), Mentions("Only an owner"));
}

TEST(Views, nameOnlyOperationsThatExist)
{
    const QRegularExpression naming("operation: \"([^\"]+)\"");
    QStringList named;
    for (QDirIterator view(sourceFolder() + "/qml", {"*.qml"}, QDir::Files, QDirIterator::Subdirectories);
         view.hasNext();) {
        for (const auto &match : naming.globalMatch(QString::fromUtf8(readSmallFile(view.next()))))
            named << match.captured(1);
    }
    EXPECT_THAT(named, ::testing::Contains("export"));
    for (const QString &name : named)
        EXPECT_NE(findOperation(name.toStdString()), nullptr) << name.toStdString();
}

} // namespace

} // namespace dd::testing
