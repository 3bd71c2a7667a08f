#include "desktop/topic.h"

#include <QJsonDocument>

namespace dd::testing {

namespace {

struct Office {
    World world;
    User ada = world.found();
    User agent = world.enrol(ada, "builder");

    /// An order with two criteria, which the agent holds.
    QString heldOrder() const
    {
        ada("issue new", {{"title", "Order"}, {"criterion", QJsonArray{"builds", "passes"}}});
        ada.sync();
        return agent("next")["order"]["ref"].toString();
    }
    Launch showing(const QString &view, const QString &issue = {}) const
    {
        return {.home = ada.home, .path = ada.clone, .view = view, .issue = issue};
    }
};

} // namespace

class OrderTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void aPlanIsTrimmedAndLetRunInOneDecision();
    static void aResultIsSentBackAndThenAccepted();
    static void aQuestionIsAnsweredWithOneOfItsChoices();
    static void fieldsAreSetWithOneKeyEach();
    static void anAgentsIssueIsMadeAnOrder();
};

const bool orderIsRegistered = Topic::add<OrderTests>("order");

void OrderTests::aPlanIsTrimmedAndLetRunInOneDecision()
{
    const Office office;
    const auto orders = QJsonDocument::fromJson(R"([{"title":"Kept"},{"title":"Unwanted","after":[1]}])");
    office.ada.as("gk")("plan new", {{"orders", orders.array()}});
    const Driver window(office.showing("inbox"));
    window.click("section Unwanted > section action");
    window.awaitTextIn("section Unwanted", "Dropped");
    window.click("approve and run");
    window.click("confirm");
    window.await("inbox empty");
    QCOMPARE(office.ada.titles(), QStringList{"Kept"});
    QVERIFY(office.ada.show(office.ada("issue list")[0]["ref"].toString())["runningUntil"].isString());
}

void OrderTests::aResultIsSentBackAndThenAccepted()
{
    const Office office;
    const QString ref = office.heldOrder();
    office.agent("finish", {{"ref", ref}, {"result", "done"}, {"met", 1}});
    office.ada.sync();
    const Driver window(office.showing("inbox"));
    window.awaitTextIn("criterion builds", "Claimed met");
    window.awaitTextIn("criterion passes", "Not claimed");
    window.click("request changes");
    window.await("changes input");
    window.type("Make it pass");
    window.click("confirm");
    window.await("inbox empty");
    window.sync();

    QCOMPARE(office.agent("next")["order"]["reports"][0]["text"], "Make it pass");
    office.agent("finish", {{"ref", ref}, {"result", "done"}, {"met", QJsonArray{1, 2}}});
    window.sync();
    window.click("accept");
    window.await("inbox empty");
    QCOMPARE(office.ada.as("gk").show(ref)["closed"], true);
}

void OrderTests::aQuestionIsAnsweredWithOneOfItsChoices()
{
    const Office office;
    const QString ref = office.heldOrder();
    office.agent("ask", {{"ref", ref}, {"text", "Which?"}, {"choice", QJsonArray{"Left", "Right"}}});
    office.agent.sync();
    office.ada.sync();
    const Driver window(office.showing("inbox"));
    window.click("choice 2");
    window.await("inbox empty");
    QCOMPARE(office.ada.as("gk").comments(ref), QStringList{"Right"});
}

void OrderTests::fieldsAreSetWithOneKeyEach()
{
    const Office office;
    const QString ref = office.heldOrder();
    const Driver window(office.showing("board", ref));
    window.await("criterion builds");
    for (const auto &[key, text] : {std::pair(Qt::Key_U, "2031-03-04"), std::pair(Qt::Key_I, "2.5")}) {
        window.press(key);
        window.await("value input");
        window.type(text);
        window.press(Qt::Key_Return);
        window.awaitGone("value input");
        window.settle();
    }
    window.press(Qt::Key_P);
    window.click("option Urgent");
    window.awaitTextIn("card Order", "Urgent");
    const QJsonValue shown = office.ada.show(ref);
    QCOMPARE(shown["due"], "2031-03-04");
    QCOMPARE(shown["estimate"], 2.5);
}

void OrderTests::anAgentsIssueIsMadeAnOrder()
{
    const Office office;
    office.agent.sync();
    const QString ref = office.agent.file("Found a leak");
    office.agent.sync();
    office.ada.sync();
    const Driver window(office.showing("board", ref));
    window.click("no order action");
    window.awaitText("adopted text", "Found a leak");
    window.click("confirm");
    window.await("let it run");
    QCOMPARE(office.ada.show(ref)["isOrder"], true);
}

} // namespace dd::testing

#include "ordertests.moc"
