#include "base/invisible.h"
#include "cli/render.h"
#include "service/review/fileflags.h"

#include <QJsonArray>
#include <QLocale>

namespace dd {

namespace {

void printRepos(const QJsonValue &reply)
{
    const QJsonValue repos = reply.isArray() ? reply : QJsonArray() << reply;
    tableOf(repos, Msg::tr("No repository is linked. Link one with “deaddrop repo add”."), 1,
            [](const QJsonValue &repo) -> Cells {
                if (repo["fetchedAt"].isNull())
                    return {{textOf(repo, "label"), Ink::Bold},
                            textOf(repo, "url"),
                            {Msg::tr("not fetched"), Ink::Yellow}};
                return {{textOf(repo, "label"), Ink::Bold},
                        textOf(repo, "url"),
                        Msg::tr("commits: %1").arg(textOf(repo, "commits")),
                        {QLocale::c().formattedDataSize(repo["bytes"].toInteger(), 1), Ink::Dim},
                        {localTime(repo["fetchedAt"]), Ink::Dim}};
            });
    for (const QJsonValue &repo : itemsOf(repos)) {
        const Cell label{textOf(repo, "label") + u':', Ink::Bold};
        if (repo["error"].isString())
            terminal::line({label, {textOf(repo, "error"), Ink::Red}});
        if (repo["skippedBranches"].toInt() > 0)
            terminal::line({label,
                            {Msg::tr("Branches left out, for their names or their number: %1.")
                                 .arg(textOf(repo, "skippedBranches")),
                             Ink::Yellow}});
        if (const QJsonValue push = repo["forcedPushes"][0]; push.isObject())
            terminal::line({label,
                            {Msg::tr("%1 was force-pushed from %2 to %3, seen %4.")
                                 .arg(textOf(push, "branch"), textOf(push, "from").left(8),
                                      textOf(push, "to").left(8), localTime(push["time"])),
                             Ink::Yellow}});
    }
}

void printCommits(const QJsonValue &commits)
{
    tableOf(commits.isArray() ? commits : QJsonArray() << commits,
            Msg::tr("No commits. “deaddrop repo fetch” brings new ones."), 4,
            [](const QJsonValue &commit) -> Cells {
                return {{textOf(commit, "sha").left(8), Ink::Blue},
                        {textOf(commit, "repo"), Ink::Dim},
                        commit["merged"].toBool()
                            ? Cell(Msg::tr("merged"), Ink::Green)
                            : Cell(Msg::tr("on %1").arg(textOf(commit, "branch")), Ink::Yellow),
                        {textOf(commit, "author"), Ink::Dim},
                        textOf(commit, "subject"),
                        {commit["ambiguous"].toBool() ? Msg::tr("ambiguous ref")
                         : commit["attached"].toBool()
                             ? Msg::tr("attached to %1").arg(textOf(commit, "issues"))
                             : QString(),
                         Ink::Yellow}};
            });
}

void printChangedFile(const QJsonValue &file)
{
    const QString kind = textOf(file, "kind");
    Cells head{{textOf(file, "repo"), Ink::Dim},
               {file["status"] == "renamed" ? textOf(file, "oldPath") + " → " + textOf(file, "path")
                                            : textOf(file, "path"),
                Ink::Bold},
               {textOf(file, "status"), Ink::Dim},
               kind == "text" ? QStringLiteral("+%1 -%2").arg(textOf(file, "added"), textOf(file, "removed"))
                              : QStringLiteral("(%1)").arg(kind),
               {file["reviewed"].toBool() ? Msg::tr("reviewed") : QString(), Ink::Green}};
    for (const QJsonValue &flag : itemsOf(file["flags"]))
        head.emplace_back(u'[' + describeFlag(flag.toString()) + u']', Ink::Yellow);
    terminal::line(head);
    for (const QString &line : textOf(file, "patch").replace("\r\n", "\n").split(u'\n', Qt::SkipEmptyParts))
        terminal::code({line, line[0] == u'+'   ? Ink::Green
                              : line[0] == u'-' ? Ink::Red
                              : line[0] == u'@' ? Ink::Blue
                                                : Ink::Plain});
}

void printDiff(const QJsonValue &diff)
{
    printCommits(diff["commits"]);
    for (const QJsonValue &note : itemsOf(diff["notes"]))
        terminal::line({{note.toString(), Ink::Yellow}});
    bool spaced = true;
    for (const QJsonValue &file : itemsOf(diff["files"])) {
        if (std::exchange(spaced, file["patch"].isString()))
            terminal::line();
        printChangedFile(file);
    }
}

} // namespace

Renderers codeRenderers()
{
    Renderers renderers{{"issue commits", printCommits},
                        {"commit list", printCommits},
                        {"commit attach", printCommits},
                        {"diff", printDiff}};
    for (const char *command :
         {"repo add", "repo fetch", "repo list", "repo edit", "repo deepen", "repo allow"})
        renderers[command] = printRepos;
    return renderers;
}

} // namespace dd
