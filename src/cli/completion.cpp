#include "cli/completion.h"

#include "cli/commands.h"
#include "cli/render.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace dd {

namespace {

/// The refs of the open issues, or the lanes, as the identity that is named may see them. Nothing if that
/// takes long.
QStringList namesOnBoard(Param::Type type, const QStringList &typed)
{
    const auto valueOf = [&](const char *option, const QString &usual) {
        return typed.contains(option) ? typed.value(typed.indexOf(option) + 1) : usual;
    };
    const QDeadlineTimer patience(2000);
    const auto session = Session::open({.path = valueOf("-C", "."),
                                        .as = valueOf("--as", qEnvironmentVariable("DEADDROP_AS")),
                                        .job = {[patience] { return patience.hasExpired(); }},
                                        .startsFromExcerpt = true});
    const Reply reply = session.and_then([&](const auto &opened) {
        return invoke(*opened, type == Param::Lane ? "board list" : "issue list");
    });
    QStringList names;
    for (const QJsonValue &item : itemsOf(reply.value_or(QJsonValue()))) {
        for (const QJsonValue &lane : itemsOf(item["lanes"]))
            names << lane["title"].toString();
        names << item["ref"].toString();
    }
    // A shell would put anything else on the command line unquoted.
    static const QRegularExpression plain(R"(^[\w-]+\z)");
    return names.filter(plain);
}

QStringList choicesOf(const Param &param, const QStringList &typed)
{
    if (param.type == Param::Issue || param.type == Param::Issues || param.type == Param::Lane)
        return namesOnBoard(param.type, typed);
    return param.choices ? QString(param.choices).split(u'|') : QStringList();
}

QStringList candidatesAfter(const QStringList &typed, bool wantsOption)
{
    const CliCommand *command = nullptr;
    QStringList path;
    std::size_t positionals = 0;
    for (qsizetype i = 0; i < typed.size(); ++i) {
        const QString &word = typed[i];
        const auto params = command ? std::span(command->params) : std::span<const Param>();
        const auto option = std::ranges::find_if(
            params, [&](const Param &param) { return word == QString("--") + param.name; });
        if (word == "-C" || word == "--as" || (option != params.end() && option->type != Param::Flag)) {
            if (++i == typed.size())
                return option == params.end() ? QStringList() : choicesOf(*option, typed);
        } else if (command) {
            positionals += word.startsWith("--") ? 0 : 1;
        } else if (!word.startsWith(u'-')) {
            path << word;
            const auto found = std::ranges::find_if(
                allCommands(), [&](const CliCommand &c) { return path.join(u' ') == c.name; });
            command = found == allCommands().end() ? nullptr : &*found;
        }
    }
    QStringList candidates = wantsOption ? QStringList{"--as", "--help", "--json", "-C"} : QStringList();
    for (const CliCommand &other : command || wantsOption ? std::span<const CliCommand>() : allCommands()) {
        if (const QStringList words = QString(other.name).split(u' ');
            words.size() > path.size() && words.first(path.size()) == path)
            candidates << words[path.size()];
    }
    for (const Param &param : command ? std::span(command->params) : std::span<const Param>()) {
        const bool positional = param.use == Param::Required || param.use == Param::Positional;
        if (wantsOption && !positional && param.type != Param::Secret)
            candidates << QString("--") + param.name;
        else if (!wantsOption && positional && (positionals-- == 0 || param.isList()))
            return choicesOf(param, typed);
    }
    return candidates;
}

} // namespace

QStringList completionsFor(const QStringList &words)
{
    const QString last = words.value(words.size() - 1);
    QStringList candidates = candidatesAfter(words.mid(0, words.size() - 1), last.startsWith(u'-'));
    candidates.removeIf([&](const QString &candidate) {
        return !candidate.startsWith(last) && !candidate.startsWith(last.toUpper());
    });
    candidates.removeDuplicates();
    candidates.sort();
    return candidates;
}

QString completionScript(const QString &shell)
{
    if (shell == "fish") {
        return R"(function __deaddrop_complete
    set -l words (commandline -opc)
    set -l last (commandline -ct)
    $words[1] --complete $words[2..] "$last"; or __fish_complete_path "$last"
end
complete -c deaddrop -f -a '(__deaddrop_complete)'
)";
    }
    if (shell == "zsh") {
        return R"sh(#compdef deaddrop
_deaddrop() {
    local found
    if found=$("${words[1]}" --complete "${(@)words[2,CURRENT]}"); then compadd -- "${(@f)found}"; else _files; fi
}
if [[ ${funcstack[1]} == _deaddrop ]]; then _deaddrop "$@"; else compdef _deaddrop deaddrop; fi
)sh";
    }
    return R"sh(_deaddrop() {
    local IFS=$'\n'
    COMPREPLY=($("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}"))
}
complete -o default -F _deaddrop deaddrop
)sh";
}

} // namespace dd
