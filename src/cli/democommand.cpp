#include "cli/localcommands.h"
#include "cli/render.h"
#include "demo/demo.h"

#include <QDir>

namespace dd {

namespace {

/// Takes one order and one report through the gate, printing each step as a user would run it.
class Tour
{
public:
    Tour(const Demo &demo, const SessionOptions &host) : m_demo(demo), m_host(host)
    {
        m_host.path = demo.workflow;
    }

    Result<> play()
    {
        DD_CHECK(step("You", "", Msg::tr("The board after two weeks of work:"), "board show"));
        DD_CHECK(step("You", "", Msg::tr("What needs you. One of these is hostile:"), "relay list",
                      {{"urgent", true}}));
        DD_TRY(const auto order,
               step("Gatekeeper", "gatekeeper", Msg::tr("It files an order, which cannot leave by itself:"),
                    "issue new", {{"title", "Add a health check to the API"}}));
        const QJsonValue ref = order["ref"];
        DD_CHECK(approveOn(ref, Msg::tr("You approve the order:")));
        DD_CHECK(step("Builder", "builder", Msg::tr("In its own clone and home, it syncs…"), "sync"));
        DD_CHECK(step("Builder", "builder", Msg::tr("…reports…"), "issue comment",
                      {{"ref", ref}, {"text", "Done: GET /health answers 200."}}));
        DD_CHECK(step("Builder", "builder", Msg::tr("…and publishes:"), "sync"));
        DD_CHECK(step("You", "", Msg::tr("You sync:"), "sync"));
        DD_CHECK(step("Gatekeeper", "gatekeeper", Msg::tr("It cannot see the report yet:"), "issue show",
                      {{"ref", ref}}));
        DD_CHECK(approveOn(ref, Msg::tr("You approve the report:")));
        DD_CHECK(step("Gatekeeper", "gatekeeper", Msg::tr("Only now can it read it:"), "issue show",
                      {{"ref", ref}}));
        return {};
    }

private:
    Reply run(const QString &as, const char *operation, const QJsonObject &arguments) const
    {
        SessionOptions options = as == "builder" ? m_demo.agent(as) : m_host;
        options.as = as;
        DD_TRY(const auto session, Session::open(options));
        return invoke(*session, operation, arguments);
    }

    Reply step(const char *who, const QString &as, const QString &caption, const char *operation,
               const QJsonObject &arguments = {}) const
    {
        DD_TRY(auto reply, run(as, operation, arguments));
        terminal::progress({});
        terminal::line();
        terminal::line({{QString(who) + u':', Ink::Green},
                        {caption, Ink::Bold},
                        {QStringLiteral("(deaddrop %1)").arg(operation), Ink::Dim}});
        render(operation, reply);
        return reply;
    }

    Reply approveOn(const QJsonValue &ref, const QString &caption) const
    {
        DD_TRY(const auto relays, run({}, "relay list", {}));
        QJsonArray ids;
        for (const QJsonValue &relay : itemsOf(relays)) {
            if (relay["issue"] == ref)
                ids << relay["id"];
        }
        return step("You", "", caption, "relay approve", {{"id", ids}});
    }

    const Demo &m_demo;
    SessionOptions m_host;
};

} // namespace

Reply runDemo(const Invocation &invocation, const QJsonObject &arguments)
{
    DD_TRY(const Demo demo,
           buildDemo(arguments["dir"].toString(), invocation.session.home, invocation.session.job));
    terminal::progress({});
    if (invocation.json)
        return QJsonObject{{"workflow", demo.workflow},
                           {"code", QJsonArray::fromStringList(demo.code)},
                           {"agents", demo.agentsFolder}};
    if (arguments["play"].toBool()) {
        DD_CHECK(Tour(demo, invocation.session).play());
        terminal::line();
    }
    const QString path = QDir::toNativeSeparators(demo.workflow);
    terminal::line({Msg::tr("The demo is ready. Try:")});
    terminal::line({" ", {"deaddrop-desktop -C " + path, Ink::Bold}});
    terminal::line({" ", {"deaddrop -C " + path + " relay list", Ink::Bold}});
    return QJsonValue(QJsonValue::Undefined);
}

} // namespace dd
