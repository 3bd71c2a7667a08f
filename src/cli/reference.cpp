#include "cli/localcommands.h"

namespace dd {

namespace {

QString spellingOf(const Param &param)
{
    const QString name(param.name);
    const QString value = param.choices ? QString(param.choices).replace(u'|', "\\|") : name.toUpper();
    if (param.use == Param::Required || param.use == Param::Positional)
        return name.toUpper() + (param.isList() ? "…" : "");
    return "--" + name + (param.type == Param::Flag ? QString() : u' ' + value);
}

QString audienceOf(const char *name)
{
    const Operation *operation = findOperation(name);
    constexpr std::array Audiences{"anyone, the gatekeeper included",
                                   "the gatekeeper",
                                   "anyone but the gatekeeper",
                                   "auditors",
                                   "owners and approvers",
                                   "owners"};
    return operation ? QStringLiteral(" For %1.").arg(Audiences[static_cast<std::size_t>(operation->access)])
                     : QString();
}

} // namespace

QString commandReference()
{
    QString text =
        "# Command reference\n\nMade by `deaddrop reference`. [The command line](command-line.md) has what "
        "all commands share.\n";
    for (const CliCommand &command : allCommands()) {
        QString usage = QStringLiteral("deaddrop ") + command.name;
        QString rows;
        for (const Param &param : command.params) {
            if (param.type == Param::Secret)
                continue;
            const QString spelling = spellingOf(param);
            if (param.isRequired() || param.use == Param::Positional)
                usage += u' ' + (param.isRequired() ? spelling.section(u' ', 0, 0) : u'[' + spelling + u']');
            if (param.use == Param::RequiredOption)
                usage += u' ' + QString(param.name).toUpper();
            const QString choices = param.choices && !spelling.startsWith("--")
                                        ? ": " + QString(param.choices).replace(u'|', ", ")
                                        : QString();
            rows += QStringLiteral("| `%1` | %2 |\n").arg(spelling, param.help + choices);
        }
        text += QStringLiteral("\n## `%1`\n\n%2.%3\n").arg(usage, command.summary, audienceOf(command.name));
        if (!rows.isEmpty())
            text += "\n| Argument | Meaning |\n|---|---|\n" + rows;
    }
    return text;
}

} // namespace dd
