#include "cli/spellings.h"

#include "base/spelling.h"

#include <QHash>
#include <QRegularExpression>

namespace dd {

namespace {

const CliCommand *commandNamed(const QString &name)
{
    const auto found =
        std::ranges::find_if(allCommands(), [&](const CliCommand &command) { return name == command.name; });
    return found == allCommands().end() ? nullptr : &*found;
}

QString ourVerb(const QString &verb)
{
    static const QHash<QString, QString> verbs{
        {"create", "new"}, {"add", "new"}, {"view", "show"}, {"ls", "list"}, {"update", "edit"}};
    return verbs.value(verb, verb);
}

QStringList optionsOf(const CliCommand &command)
{
    QStringList options;
    for (const Param &param : command.params) {
        if (param.type != Param::Secret)
            options << QString("--") + param.name;
    }
    return options;
}

/// The position of the first word that is no global option or its value.
qsizetype nextWord(const QStringList &arguments, qsizetype at)
{
    while (at < arguments.size() && arguments[at].startsWith(u'-'))
        at += arguments[at] == "-C" || arguments[at] == "--as" ? 2 : 1;
    return at;
}

QString ourOption(const QString &word, const QStringList &options)
{
    static const QMultiHash<QString, QString> others{
        {"--label", "--tag"}, {"-l", "--tag"},         {"-t", "--title"},
        {"-b", "--body"},     {"-b", "--text"},        {"--body", "--text"},
        {"-a", "--assignee"}, {"--search", "--query"}, {"--milestone", "--goal"}};
    for (const QString &ours : options.contains(word) ? QStringList() : others.values(word)) {
        if (options.contains(ours))
            return ours;
    }
    return word;
}

} // namespace

QStringList withOurSpellings(QStringList arguments)
{
    qsizetype first = nextWord(arguments, 0);
    if (arguments.value(first) == "help") {
        arguments.removeAt(first);
        arguments << "--help";
        first = nextWord(arguments, first);
    }
    const qsizetype second = nextWord(arguments, first + 1);
    const CliCommand *command = commandNamed(arguments.value(first));
    qsizetype rest = first + 1;
    if (!command && second < arguments.size()) {
        const QString group = arguments[first] + u' ';
        if (!commandNamed(group + arguments[second]) && commandNamed(group + ourVerb(arguments[second])))
            arguments[second] = ourVerb(arguments[second]);
        command = commandNamed(group + arguments[second]);
        rest = second + 1;
    }
    if (!command)
        return arguments;

    static const QRegularExpression option(R"(^(--[\w-]+(=.*)?|-C.*|-\w*)\z)",
                                           QRegularExpression::DotMatchesEverythingOption);
    const QStringList options = optionsOf(*command);
    const auto takesValue = [&](const QString &word) {
        return word == "-C" || word == "--as" ||
               (options.contains(word) && std::ranges::none_of(command->params, [&](const Param &param) {
                    return param.type == Param::Flag && word.mid(2) == param.name;
                }));
    };
    QStringList spelled = arguments.first(rest);
    bool isValue = false;
    bool areLiteral = false;
    for (const QString &word : arguments.sliced(rest)) {
        if (word == "--" && !isValue && !areLiteral) {
            areLiteral = true;
        } else if (std::exchange(isValue, false)) {
            spelled << word;
        } else if (areLiteral || !word.contains(option)) {
            // CLI11 would also split a word in square brackets, such as a shell's test.
            spelled << (areLiteral || word.startsWith(u'-') ? LiteralMark + word : word);
        } else {
            spelled << ourOption(word, options);
            isValue = takesValue(spelled.last());
        }
    }
    return spelled;
}

QString hintForUnknown(const QString &word, const QString &path)
{
    const CliCommand *command = commandNamed(path);
    if (command && word.startsWith(u'-')) {
        const QStringList options = optionsOf(*command);
        const QString name = word.section(u'=', 0, 0);
        if (const QString meant = closestTo(name, options); !meant.isEmpty())
            return Msg::tr("Did you mean “%1”?").arg(meant);
        if (options.contains("--query") && QStringList{"--assignee", "-a", "--label", "-l", "--tag",
                                                       "--state", "--lane", "--goal", "--priority"}
                                               .contains(name))
            return Msg::tr("Filter with --query, as in --query \"assignee:me tag:bug is:closed\".");
        return Msg::tr("If it is meant as text, put -- before it.");
    }
    QStringList words;
    for (const CliCommand &other : command ? std::span<const CliCommand>() : allCommands()) {
        const QString name = other.name;
        if (path.isEmpty() && name == "issue " + ourVerb(word))
            return Msg::tr("Did you mean “%1”?").arg(name);
        if (path.isEmpty() || name.startsWith(path + u' '))
            words << name.section(u' ', path.isEmpty() ? 0 : 1, path.isEmpty() ? 0 : 1);
    }
    const QString meant = closestTo(word, words);
    return meant.isEmpty() ? QString()
                           : Msg::tr("Did you mean “%1”?").arg(QString(path + u' ' + meant).trimmed());
}

} // namespace dd
