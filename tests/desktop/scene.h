#pragma once

#include "desktop/topic.h"

namespace dd::testing {

/// A protected project with a gatekeeper and an agent, for the tests of the inbox.
struct Scene {
    World world;
    User ada = world.found();
    User gk = ada.as("gk");
    User agent = world.enrol(ada, "builder");

    /// An order of the gatekeeper's that a person has approved.
    QString order(const QString &title) const
    {
        QString filed = gk.file(title);
        ada.decide("relay approve", title);
        return filed;
    }
    /// An order with two criteria, which the agent holds.
    QString heldOrder(const QString &title = "Order") const
    {
        ada("issue new", {{"title", title}, {"criterion", QJsonArray{"builds", "passes"}}});
        ada.sync();
        return agent("next")["order"]["ref"].toString();
    }
    void report(const User &from, const QString &issue, const QString &text) const
    {
        from.sync();
        from.comment(issue, text);
        deliver(from);
    }
    void deliver(const User &from) const
    {
        from.sync();
        ada.sync();
    }
    Launch showing(const QString &view, const QString &issue = {}) const
    {
        return {.home = ada.home, .path = ada.clone, .view = view, .issue = issue};
    }
    Launch inbox() const { return showing("inbox"); }
};

inline void awaitRows(const Driver &window, int rows)
{
    window.until([&] { return window.await("relay list")->property("count").toInt() == rows; },
                 QString::number(rows) + " rows");
}

} // namespace dd::testing
