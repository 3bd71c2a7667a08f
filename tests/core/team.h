#pragma once

#include "core/testing.h"

#include <QJsonDocument>

namespace dd::testing {

inline QJsonArray parsedList(const QByteArray &json)
{
    return QJsonDocument::fromJson(json).array();
}

/// The gate's project with a second agent, and the steps of an order's life.
class Team : public Gate
{
protected:
    /// An order of the root's that is published.
    QString order(const QString &title, QJsonObject fields = {}) const
    {
        fields["title"] = title;
        QString ref = ada("issue new", fields)["ref"].toString();
        ada.sync();
        return ref;
    }
    /// Empty if there is no order for that agent.
    static QString nextTitle(const User &user) { return user("next")["order"]["title"].toString(); }
    /// The agent takes its next order, which must be that one, and finishes it. The root receives that.
    void work(const User &user, const QString &ref, const QString &result = "done",
              QJsonObject more = {}) const
    {
        ASSERT_EQ(user("next")["order"]["ref"], ref);
        more["ref"] = ref;
        more["result"] = result;
        user("finish", more);
        ada.sync();
    }
    QJsonValue relayOfKind(const QString &kind) const { return rowWith(ada("relay list"), "kind", kind); }
    QStringList urgentKinds() const { return column(ada("relay list", {{"urgent", true}}), "kind"); }
    QJsonValue decide(const char *operation, const QString &kind, QJsonObject arguments = {}) const
    {
        arguments["id"] = relayOfKind(kind)["id"];
        return ada(operation, arguments);
    }
    static QJsonValue arrivals(const User &user) { return user("wait", {{"timeout", 0}})["arrived"]; }
    /// The error's text, once it is known that the attempt wrote nothing.
    static QString refusal(const User &user, const char *operation, const QJsonObject &arguments)
    {
        const auto writes = [&] {
            return compactJson(user("log")) + compactJson(user.attempt("outbox").value_or(QJsonArray()));
        };
        const QByteArray before = writes();
        const Reply reply = user.attempt(operation, arguments);
        EXPECT_EQ(writes(), before);
        return reply ? "It worked." : reply.error().text();
    }

    User other = world.enrol(ada, "tester");
};

} // namespace dd::testing
