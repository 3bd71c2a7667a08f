#include "mcp/epiq/epiqtools.h"

#include "base/text.h"
#include "mcp/epiq/call.h"

namespace dd {

namespace {

using namespace epiq;

/// Epiq's last step on every value: ids become refs, and what is false or empty is left out.
class Abbreviator
{
public:
    static const Abbreviator &of(Session &session)
    {
        auto &self = session.memo<Abbreviator>();
        const Events &events = session.projection().log().events();
        for (; self.m_taken < events.size(); ++self.m_taken) {
            if (const Event &event = *events[self.m_taken];
                event.readable() && event.spec().creates && self.m_ids.insert(event.subject).second)
                ++self.m_refCounts[refOf(event.subject)];
        }
        return self;
    }

    QJsonValue apply(const QJsonValue &value) const
    {
        if (value.isString())
            return shortId(value.toString());
        if (value.isArray()) {
            QJsonArray items;
            for (const auto &item : value.toArray())
                items << apply(item);
            return items;
        }
        if (!value.isObject())
            return value;
        const QJsonObject object = value.toObject();
        QJsonObject kept;
        for (auto member = object.begin(); member != object.end(); ++member) {
            // Compared with a bare array, Qt 6.8 takes any other value for an empty one.
            if (const QJsonValue inner = apply(*member);
                !inner.isNull() && inner != false && inner != QJsonValue(QJsonArray()))
                kept[shortId(member.key())] = inner;
        }
        if (kept.value("ref") == kept.value("id"))
            kept.remove("ref");
        return kept;
    }

private:
    QString shortId(const QString &text) const
    {
        const std::string id = text.size() == 26 ? text.toStdString() : std::string();
        return m_ids.contains(id) && valueOr(m_refCounts, refOf(id)) == 1 ? qs(refOf(id)) : text;
    }

    HashSet<std::string_view> m_ids;
    HashMap<std::string, int> m_refCounts;
    std::size_t m_taken = 0;
};

class EpiqToolSet : public ToolSet
{
public:
    explicit EpiqToolSet(Host host) : m_host(std::move(host))
    {
        for (const auto group :
             {issueTools, remarkTools, peopleTools, boardTools, goalTools, repoTools, projectTools})
            std::ranges::move(group(), std::back_inserter(m_tools));
        for (EpiqTool &tool : m_tools)
            tool.params.push_back(may("repoRoot"));
    }

    QJsonObject info() const override { return {{"name", "epiq"}, {"version", "0.2.30"}}; }

    QString instructions() const override
    {
        return "Descriptions of boards and swimlanes are the team's conventions: follow them unless your "
               "user says otherwise. "
               "Ids are 7-character refs. A field that is false or empty is left out of a reply.";
    }

    QJsonArray list() const override
    {
        QJsonArray tools;
        for (const EpiqTool &tool : m_tools) {
            QJsonObject schema = inputSchema(tool.params);
            QJsonObject properties = schema["properties"].toObject();
            if (properties.contains("position")) {
                QJsonObject position = inputSchema(
                    std::array{need("at", Param::Word, "start|end|before|after"), may("sibling")});
                properties["position"] = position;
            }
            if (tool.name == std::string_view("epiq_issue_goal_set")) {
                properties["goal"] = QJsonObject{{"type", QJsonArray{"string", "null"}}};
                schema["required"] = QJsonArray{"issueId", "goal"};
            }
            schema["properties"] = properties;
            tools << QJsonObject{{"name", tool.name},
                                 {"description", tool.description},
                                 {"inputSchema", schema},
                                 {"annotations", QJsonObject{{"readOnlyHint", *tool.message == '\0'}}}};
        }
        return tools;
    }

    Result<std::optional<QJsonObject>> call(const QString &name, const QJsonObject &arguments,
                                            std::chrono::milliseconds /*waited*/) override
    {
        const auto tool =
            std::ranges::find_if(m_tools, [&](const EpiqTool &candidate) { return name == candidate.name; });
        if (tool == m_tools.end())
            return unknownTool(name);
        // Epiq ignores arguments that it does not know.
        QJsonObject known;
        for (const Param &param : tool->params)
            known.insert(param.name, arguments[param.name]);
        const QJsonValue position = known.take("position");
        DD_TRY(known, checkArguments(tool->params, known));
        known.insert("position", position);
        const Args args(known);
        const Result<QJsonObject> envelope = run(*tool, args);
        return textResult(envelope ? *envelope : QJsonObject{{"message", envelope.error().text()}},
                          !envelope);
    }

private:
    Result<QJsonObject> run(const EpiqTool &tool, const Args &args)
    {
        const bool founds = tool.name == std::string_view("epiq_project_init");
        DD_TRY(Session * session, m_host.sessionAt(args.value("repoRoot").toString(),
                                                   founds ? IfNoProject::Create : IfNoProject::Fail));
        const auto before = session->store().journal().size();
        Call call(m_host, *session, args);
        DD_TRY(const auto value, tool.run(call));
        QString message = *tool.message == '\0' ? "OK" : tool.message;
        if (*tool.message != '\0' && call.session().store().journal().size() == before)
            message = "No changes made";
        return QJsonObject{{"message", call.message.isEmpty() ? message : call.message},
                           {"value", Abbreviator::of(call.session()).apply(value)}};
    }

    Host m_host;
    EpiqTools m_tools;
};

} // namespace

Result<std::unique_ptr<ToolSet>> openEpiqTools(SessionOptions options, const QString &launchName)
{
    QString name;
    for (const QString &given : {launchName, options.as, qEnvironmentVariable("EPIQ_USER_NAME")}) {
        if (!name.isEmpty() && !given.trimmed().isEmpty() &&
            name.compare(given.trimmed(), Qt::CaseInsensitive) != 0)
            return fail(ErrorCode::Usage, Msg::tr("Two names were given, “%1” and “%2”.").arg(name, given),
                        Msg::tr("Check EPIQ_USER_NAME and --as."));
        name = name.isEmpty() ? given.trimmed() : name;
    }
    options.actorId = qEnvironmentVariable("EPIQ_USER_ID").trimmed().toStdString();
    if (!options.actorId.empty() && (name.isEmpty() || !isUlid(options.actorId)))
        return fail(
            ErrorCode::Usage,
            Msg::tr("EPIQ_USER_ID must be 26 upper-case Base32 characters, and needs EPIQ_USER_NAME."));
    options.as = name.isEmpty() ? "agent" : options.actorId.empty() ? name.toLower() : name;
    options.refusePeople = true;
    Host host{std::move(options), !name.isEmpty(), {}};
    // With no project yet the server still starts, so that it can be asked to make one.
    if (const auto session = host.sessionAt({}, IfNoProject::Fail);
        !session && session.error().kind() == Failure::NotAllowed)
        return tl::unexpected(session.error());
    return std::make_unique<EpiqToolSet>(std::move(host));
}

} // namespace dd
