#include "cli/completion.h"

#include "cli/commands.h"

namespace dd {

namespace {

QStringList choicesOf(const Param &param)
{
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
                return option == params.end() ? QStringList() : choicesOf(*option);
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
        else if (!wantsOption && positional && positionals-- == 0)
            return choicesOf(param);
    }
    return candidates;
}

} // namespace

QStringList completionsFor(const QStringList &words)
{
    const QString last = words.value(words.size() - 1);
    QStringList candidates = candidatesAfter(words.mid(0, words.size() - 1), last.startsWith(u'-'));
    candidates.removeIf([&](const QString &candidate) { return !candidate.startsWith(last); });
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
