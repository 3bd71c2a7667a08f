#include "demo/runningplan.h"

#include <QJsonArray>

namespace dd {

namespace {

QJsonObject part(const char *title, const char *agent, const QJsonArray &after, int estimate,
                 const QJsonArray &criteria)
{
    return {{"title", title},
            {"assignee", agent},
            {"after", after},
            {"estimate", estimate},
            {"criterion", criteria}};
}

void carryOut(Stage &stage, double hoursAgo, const char *agent, const QJsonValue &ref, const char *note)
{
    stage.at(hoursAgo + 2);
    stage.run(agent, "issue claim", {{"ref", ref}});
    stage.at(hoursAgo);
    stage.run(agent, "finish", {{"ref", ref}, {"result", "done"}, {"met", QJsonArray{1, 2}}, {"note", note}});
    stage.run({}, "sync");
}

} // namespace

QJsonValue playRunningPlan(Stage &stage)
{
    stage.at(16);
    const QJsonArray orders{
        part("Store gift card balances", "builder", {}, 3,
             {"a balance never goes below zero", "the migration can be undone"}),
        part("Check the rules on gift card expiry", "scout", {}, 1,
             {"each country that we ship to is covered", "each rule has a source"}),
        part("Redeem a gift card at checkout", "builder", {1, 2}, 5,
             {"a card can pay for part of an order", "a refund goes back to the card"}),
        part("Test gift cards end to end", "tester", {3}, 2, {"two carts cannot spend one balance"})};
    const QJsonValue plan =
        stage.run("gatekeeper", "plan new", {{"orders", orders}, {"goal", "Gift cards"}})["orders"];
    stage.at(15.5);
    stage.decide(plan[0]["ref"], "relay approve", {{"run", true}, {"until", "3d"}});
    stage.run({}, "sync");
    stage.commit("builder", "api", "gift-cards",
                 plan[0]["ref"].toString() + ": Keep a ledger for each gift card", "giftcards.py",
                 "def spend(card, amount):\n    taken = min(amount, card.balance)\n    "
                 "card.entries.add(-taken)\n    return taken\n");
    carryOut(stage, 12, "builder", plan[0]["ref"],
             "Balances are a ledger of entries, on the branch gift-cards. I ran the migration both ways.");
    carryOut(stage, 8, "scout", plan[1]["ref"],
             "The rules differ by country. The table and its sources are in the API's docs folder.");
    return plan[2]["ref"];
}

void playQuestionAndProposal(Stage &stage, const QJsonValue &next, const QJsonValue &other)
{
    stage.at(1.2);
    stage.run("builder", "issue claim", {{"ref", next}});
    stage.run(
        "builder", "ask",
        {{"ref", next},
         {"text", "When an order was paid by gift card and credit card, which gets a partial refund first?"},
         {"choice", QJsonArray{"The gift card", "The credit card", "Both, in proportion"}}});
    stage.run("builder", "sync");
    stage.run("scout", "sync");
    stage.run(
        "scout", "issue edit",
        {{"ref", other},
         {"body",
          "Searching for “cafe” should find “Café crème”. Replace the search engine with a hosted one."}});
    stage.run("scout", "sync");
}

} // namespace dd
