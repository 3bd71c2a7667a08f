#include "cli/commandline.h"

#include "base/text.h"
#include "cli/commands.h"
#include "cli/completion.h"
#include "cli/spellings.h"
#include "cli/terminal.h"

#include <CLI/CLI.hpp>
#include <deque>

namespace dd {

namespace {

constexpr const char *Footer =
    "A REF is an issue's seven characters or its full id. A TEXT of - reads standard input.\n"
    "Keys and stores live in DEADDROP_HOME. Writes are local until “deaddrop sync”.\n"
    "Exit status: 0 done, 1 failed, 2 usage, 3 not allowed, 4 claimed by someone else,\n"
    "5 remote unreachable (writes are kept).";

CLI::Option *addParam(CLI::App &app, const Param &param)
{
    const bool positional = param.use == Param::Required || param.use == Param::Positional;
    std::string help = param.help;
    if (param.type == Param::Flag)
        return app.add_flag(std::string("--") + param.name)->description(help);
    if (param.choices)
        help += ": " + QString(param.choices).replace(u'|', ", ").toStdString();
    CLI::Option *option =
        app.add_option((positional ? std::string(param.name) + ",--" : "--") + param.name)->description(help);
    option->required(param.isRequired());
    option->type_name(
        std::array{"WORD", "TEXT", "REF", "LANE", "WORD", "", "N", "", "REF", "N", "JSON", "N"}[param.type]);
    if (param.isList()) {
        option->take_all();
        if (positional)
            option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
    }
    return option;
}

QString unmarked(std::string_view word)
{
    return qs(word.substr(word.starts_with(LiteralMark) ? 1 : 0));
}

QJsonValue valueOf(const CLI::Option &option, const Param &param)
{
    if (param.type == Param::Flag)
        return true;
    if (param.isList()) {
        QJsonArray words;
        for (const auto &word : option.results())
            words << unmarked(word);
        return words;
    }
    const QString text = unmarked(option.results().back());
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return param.type == Param::Number && isNumber ? QJsonValue(number) : QJsonValue(text);
}

class Parser
{
public:
    Parser()
    {
        m_app.set_version_flag("--version",
                               "deaddrop " + QCoreApplication::applicationVersion().toStdString());
        m_app
            .add_option("-C", m_path,
                        "Any folder of the workflow repository (default: DEADDROP_PROJECT, else here)")
            ->type_name("PATH");
        m_app.add_option("--as", m_as, "Act as this identity (default: DEADDROP_AS, else the person)")
            ->type_name("NAME");
        m_app.add_flag("--json", m_json, "Print one JSON value");
        m_app.fallthrough()->require_subcommand(0, 1)->footer(Footer);
        for (const CliCommand &command : allCommands())
            add(command);
    }

    int run(const QStringList &arguments)
    {
        std::vector<std::string> reversed;
        std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(reversed),
                       std::mem_fn(&QString::toStdString));
        try {
            m_app.parse(reversed);
        } catch (const CLI::Success &done) {
            return m_app.exit(done);
        } catch (const CLI::ParseError &error) {
            // A misspelt option is the cause of whatever then seems to be missing.
            const std::vector<std::string> extras = m_app.remaining(true);
            if (extras.empty())
                return misuse(QString::fromUtf8(error.what()) + u'.', arguments.contains("--json"));
            const QString word = unmarked(extras.front());
            return misuse(QString(Msg::tr("“%1” is no command or argument here.").arg(word) + u' ' +
                                  hintForUnknown(word, chosenPath()))
                              .trimmed(),
                          arguments.contains("--json"));
        }
        const auto chosen =
            std::ranges::find_if(m_leaves, [](const Leaf &leaf) { return leaf.app->parsed(); });
        if (chosen == m_leaves.end()) {
            if (!m_json)
                std::cerr << m_app.help();
            return m_json ? misuse(Msg::tr("A command is required."), true)
                          : static_cast<int>(Failure::Usage);
        }
        QJsonObject values;
        for (const auto &[param, option] : chosen->options) {
            if (option->count() > 0)
                values[param->name] = valueOf(*option, *param);
        }
        return execute(*chosen->command, {{.path = qs(m_path), .as = qs(m_as)}, m_json}, values);
    }

private:
    struct Leaf {
        const CliCommand *command;
        CLI::App *app;
        std::vector<std::pair<const Param *, CLI::Option *>> options;
    };

    void add(const CliCommand &command)
    {
        const QStringList words = QString(command.name).split(u' ');
        CLI::App *parent = &m_app;
        if (words.size() > 1) {
            const std::string group = words.front().toStdString();
            CLI::App *&app = m_groups[group];
            if (!app)
                app = m_app.add_subcommand(group, groupSummary(group));
            parent = app;
        }
        Leaf leaf{&command, parent->add_subcommand(words.back().toStdString(), command.summary), {}};
        for (const Param &param : command.params) {
            if (param.type != Param::Secret)
                leaf.options.emplace_back(&param, addParam(*leaf.app, param));
        }
        m_leaves.push_back(std::move(leaf));
    }

    QString chosenPath() const
    {
        QStringList words;
        for (const CLI::App *app = &m_app; !app->get_subcommands().empty();) {
            app = app->get_subcommands().front();
            words << qs(app->get_name());
        }
        return words.join(u' ');
    }

    int misuse(const QString &message, bool json) const
    {
        return reportError({ErrorCode::Usage, message,
                            Msg::tr("See “%1 --help”.").arg(QString("deaddrop " + chosenPath()).trimmed())},
                           json);
    }

    CLI::App m_app{"Deaddrop: an issue tracker for sandboxed agents, with Git as the only channel and a "
                   "person at the gate.",
                   "deaddrop"};
    std::string m_path = qEnvironmentVariableIsEmpty("DEADDROP_PROJECT")
                             ? "."
                             : qEnvironmentVariable("DEADDROP_PROJECT").toStdString();
    std::string m_as = qEnvironmentVariable("DEADDROP_AS").toStdString();
    bool m_json = false;
    std::map<std::string, CLI::App *> m_groups;
    std::vector<Leaf> m_leaves;
};

} // namespace

int runCommandLine(const QStringList &arguments)
{
    if (arguments.value(0) != CompleteFlag) {
        const int status = Parser().run(withOurSpellings(arguments));
        if (status != 0 || terminal::hasWrittenAll())
            return status;
        return reportError({ErrorCode::WriteFailed, Msg::tr("The output could not be written in full."),
                            Msg::tr("The command itself was carried out. Check for a full disk.")},
                           false);
    }
    const QStringList candidates = completionsFor(arguments.mid(1));
    for (const QString &candidate : candidates)
        terminal::line({candidate});
    return candidates.isEmpty() ? 1 : 0;
}

} // namespace dd
