#pragma once

#include "operations/operation.h"
#include "service/view/sharedreader.h"

namespace dd::epiq {

/// The server's identity and its open projects.
struct Host {
    SessionOptions options;
    /// Whether the name was chosen, at launch or by a call, as opposed to being the default.
    bool named = false;
    std::map<QString, std::unique_ptr<Session>> sessions;

    Result<Session *> sessionAt(const QString &root, IfNoProject ifNone);
};

/// One call of one of Epiq's tools. Pointers into the board do not survive a write.
class Call
{
public:
    Call(Host &host, Session &session, const Args &arguments)
        : args(arguments), m_host(host), m_session(&session)
    {
    }

    Host &host() const { return m_host; }
    Session &session() const { return *m_session; }
    void useSession(Session &session) { m_session = &session; }
    const Board &board() const { return m_session->projection().shared().board(); }

    /// These look an argument up by full id or by ref.
    Result<const Node *> node(const char *argument, NodeKind kind) const
    {
        return nodeCalled(args.text(argument), kind);
    }
    Result<std::string> idOf(const char *argument, NodeKind kind) const
    {
        return node(argument, kind).map([](const Node *found) { return std::string(found->id); });
    }
    Result<const Node *> nodeCalled(std::string_view ref, NodeKind kind) const;
    Result<const Label *> label(const char *argument, const Table<Label> &table, const char *what) const;
    Result<const Remark *> comment(const char *argument) const;
    Result<Position> position(NodeKind kind) const;

    /// For the few changes that only Epiq's tools offer. The rest go through the shared use cases.
    Result<> write(const std::function<Result<>(Planner &)> &work) const;

    const Args &args;
    /// Replaces the tool's usual message.
    QString message;

private:
    Host &m_host;
    Session *m_session;
};

struct EpiqTool {
    const char *name;
    const char *description;
    /// What a success says. Empty for a tool that only reads.
    const char *message;
    std::vector<Param> params;
    Reply (*run)(Call &);
};
using EpiqTools = std::vector<EpiqTool>;

EpiqTools issueTools();
EpiqTools remarkTools();
EpiqTools peopleTools();
EpiqTools boardTools();
EpiqTools goalTools();
EpiqTools projectTools();
EpiqTools repoTools();

/// Gives up on those that take over 20 seconds, as Epiq does.
QJsonArray fetchConnectedRepos(Session &session);

constexpr Param need(const char *name, Param::Type type = Param::Word, const char *choices = nullptr)
{
    return {name, type, Param::Required, "", choices};
}

constexpr Param may(const char *name, Param::Type type = Param::Word)
{
    return {name, type, Param::Option, ""};
}

QJsonObject named(const Label &label);
QJsonArray namedAll(const Board &board, const Node &issue, EntityKind kind);
/// For each of `issueId` and `issueIds`: one issue's value, or a batch of what was done and what failed.
Reply forEachIssue(Call &call, const std::function<Intent(const Node &)> &change,
                   const QJsonObject &forOne = {});

} // namespace dd::epiq
