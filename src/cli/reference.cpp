#include "cli/localcommands.h"
#include "mcp/tools.h"

namespace dd {

QString spellingOf(const Param &param)
{
    const QString name(param.name);
    const QString value = param.choices ? QString(param.choices) : name.toUpper();
    if (param.use == Param::Required || param.use == Param::Positional)
        return name.toUpper() + (param.isList() ? "…" : "");
    return "--" + name + (param.type == Param::Flag ? QString() : u' ' + value);
}

QString usageOf(const CliCommand &command)
{
    QString usage = QStringLiteral("deaddrop ") + command.name;
    for (const Param &param : command.params) {
        const QString spelling = spellingOf(param);
        if (param.type != Param::Secret && (param.isRequired() || param.use == Param::Positional))
            usage += u' ' + (param.isRequired() ? spelling.section(u' ', 0, 0) : u'[' + spelling + u']');
        if (param.type != Param::Secret && param.use == Param::RequiredOption)
            usage += u' ' + QString(param.name).toUpper();
    }
    return usage;
}

namespace {

QString audienceOf(const char *name)
{
    const Operation *operation = findOperation(name);
    constexpr std::array Audiences{"anyone, the gatekeeper included",
                                   "the gatekeeper",
                                   "anyone but the gatekeeper",
                                   "auditors",
                                   "owners and approvers",
                                   "owners"};
    return operation
               ? QStringLiteral(" For %1.").arg(Audiences[static_cast<std::size_t>(operation->run.access())])
               : QString();
}

} // namespace

QString toolReference()
{
    QString text = "# MCP tool reference\n\nMade by `deaddrop reference --format tools`. [Agents](agents.md) "
                   "says how to connect. Required arguments are bold.\n";
    for (const auto &[role, heading] : {std::pair(Role::Agent, "Agents"),
                                        {Role::Gatekeeper, "The gatekeeper"},
                                        {Role::Auditor, "Auditors"}}) {
        text += QStringLiteral("\n## %1\n\n| Tool | Arguments | Purpose |\n|---|---|---|\n").arg(heading);
        for (const Tool *tool : toolsFor(role)) {
            QStringList names;
            for (const Param &param : tool->params())
                names << QString(param.isRequired() ? "**%1**" : "%1").arg(param.name);
            text +=
                QStringLiteral("| `%1` | %2 | %3 |\n").arg(tool->name, names.join(", "), tool->description);
        }
    }
    return text;
}

QString commandReference()
{
    QString text =
        "# Command reference\n\nMade by `deaddrop reference`. [The command line](command-line.md) has what "
        "all commands share.\n";
    for (const CliCommand &command : allCommands()) {
        QString rows;
        for (const Param &param : command.params) {
            if (param.type == Param::Secret)
                continue;
            const QString spelling = spellingOf(param).replace(u'|', "\\|");
            const QString choices = param.choices && !spelling.startsWith("--")
                                        ? ": " + QString(param.choices).replace(u'|', ", ")
                                        : QString();
            rows += QStringLiteral("| `%1` | %2 |\n").arg(spelling, param.help + choices);
        }
        text += QStringLiteral("\n## `%1`\n\n%2.%3\n")
                    .arg(usageOf(command), command.summary, audienceOf(command.name));
        if (!rows.isEmpty())
            text += "\n| Argument | Meaning |\n|---|---|\n" + rows;
    }
    return text;
}

} // namespace dd
