#include "desktop/inbox/importblocks.h"

#include "desktop/inbox/commonblocks.h"

namespace dd {

namespace {

constexpr const char *MarkedShelf = "marked";
/// Stands in the list for what is about no issue.
constexpr const char *Settings = "settings";

QString titleOf(ImportedAs what)
{
    //: These say what an import makes of an issue.
    return std::array{Msg::tr("Open"), Msg::tr("Postponed"), Msg::tr("Finished"), Msg::tr("Note"),
                      Msg::tr("Changed")}
        .at(static_cast<std::size_t>(what));
}

QSet<QString> markedIssuesOf(const Relay &relay)
{
    QSet<QString> refs;
    for (const ShownFinding &finding : relay.findings) {
        if (finding.isAlarm && !finding.issue.isEmpty())
            refs << finding.issue;
    }
    return refs;
}

void writeCounts(BlockWriter &out, const ShownImport &import)
{
    using enum ImportedAs;
    const auto line = [&](ImportedAs what, const QString &meaning) {
        if (import.countOf(what) > 0)
            out.add({.kind = Block::Fact,
                     .label = what == Note ? Msg::tr("Notes") : titleOf(what),
                     .text = meaning});
    };
    line(Open, Msg::tr("%n issue(s), which agents may then start on", nullptr, import.countOf(Open)));
    line(Postponed, Msg::tr("%n issue(s), in a backlog", nullptr, import.countOf(Postponed)));
    line(Finished, Msg::tr("%n issue(s)", nullptr, import.countOf(Finished)));
    line(Note, QString::number(import.countOf(Note)));
    line(Changed, Msg::tr("%n issue(s) that the gatekeeper has already", nullptr, import.countOf(Changed)));
    if (import.comments + import.links > 0)
        out.add({.kind = Block::Fact,
                 .label = Msg::tr("With them"),
                 .text = Msg::tr("%n comment(s)", nullptr, import.comments) + ", " +
                         Msg::tr("%n link(s)", nullptr, import.links)});
}

/// One line for each passage, however many issues have it, as they do that of a template.
void writeMarks(BlockWriter &out, const Relay &relay, const ShownImport &import)
{
    QHash<QString, QString> titles;
    for (const ShownImport::Issue &issue : import.issues)
        titles[issue.ref] = issue.title;
    std::map<std::pair<QString, QString>, QStringList> marks;
    for (const ShownFinding &finding : relay.findings) {
        if (finding.isAlarm)
            marks[{finding.message, finding.text}] << finding.issue;
    }
    if (!marks.empty())
        out.label(Msg::tr("Marked by the scanner"), QString::number(marks.size()), Block::Danger);
    for (auto &[mark, refs] : marks) {
        refs.removeDuplicates();
        const QString first = titles.value(refs.front(), Msg::tr("Boards, lanes and labels"));
        out.add(
            {.kind = Block::Link,
             .tone = Block::Danger,
             .icon = "alert",
             .text = mark.second.isEmpty() ? mark.first : mark.second,
             .detail = mark.first + " · " +
                       (refs.size() == 1 ? first
                                         : Msg::tr("%1, and %2 more")
                                               .arg(shortened(first, 50), QString::number(refs.size() - 1))),
             .target = refs.front().isEmpty() ? Settings : refs.front(),
             .verbs = {{Verb::FindImported}}});
    }
}

void writeChanges(BlockWriter &out, const Relay &relay, const QString &ref)
{
    for (const ShownChange &change : relay.changes) {
        if (change.issue != ref)
            continue;
        PageBlock block = out.blockOf(change);
        block.mustBeRead = false;
        out.add(std::move(block));
    }
}

std::vector<const ShownImport::Issue *> issuesMatching(const Relay &relay, const ShownImport &import,
                                                       const ImportBrowsing &browsing)
{
    const QString words = browsing.words.trimmed();
    const QSet<QString> marked = markedIssuesOf(relay);
    QSet<QString> having;
    for (const ShownChange &change : words.isEmpty() ? std::span<const ShownChange>() : relay.changes) {
        if (change.text.contains(words, Qt::CaseInsensitive))
            having << change.issue;
    }
    std::vector<const ShownImport::Issue *> issues;
    for (const ShownImport::Issue &issue : import.issues) {
        const bool isOnShelf = browsing.shelf == MarkedShelf
                                   ? marked.contains(issue.ref)
                                   : browsing.shelf.isEmpty() || browsing.shelf == nameOf(issue.what);
        if (isOnShelf &&
            (having.contains(issue.ref) ||
             QString(issue.ref + u' ' + issue.key + u' ' + issue.title).contains(words, Qt::CaseInsensitive)))
            issues.push_back(&issue);
    }
    std::ranges::stable_sort(
        issues, {}, [](const ShownImport::Issue *issue) { return issue->what == ImportedAs::Finished; });
    return issues;
}

void writeIssue(BlockWriter &out, const Relay &relay, const ShownImport::Issue &issue, bool isDropped,
                bool isTied, bool isOpened)
{
    const QString place = issue.key.isEmpty() ? issue.ref : issue.key;
    const QString state = isDropped ? Msg::tr("Left out")
                          : isTied  ? Msg::tr("Waits with one that is left out")
                                    : titleOf(issue.what);
    if (!isOpened) {
        out.add({.kind = Block::Link,
                 .tone = isDropped || isTied ? Block::Warning : Block::Neutral,
                 .icon = isDropped                             ? "offline"
                         : issue.what == ImportedAs::Finished  ? "check"
                         : issue.what == ImportedAs::Postponed ? "pause"
                                                               : "note",
                 .label = place + " · " + state,
                 .text = issue.title,
                 .target = issue.ref,
                 .verbs = {{Verb::OpenImported}},
                 .mustBeRead = false});
        return;
    }
    out.add({.kind = Block::Heading,
             .icon = "note",
             .text = issue.title,
             .detail = place + " · " + state,
             .target = issue.ref,
             .verbs = {{Verb::Drop, Verb::Plain, isDropped ? Msg::tr("Keep") : Msg::tr("Leave out")},
                       //: Hide the text of an issue in a list again.
                       {Verb::OpenImported, Verb::Plain, Msg::tr("Fold")}},
             .isMuted = isDropped,
             .mustBeRead = false});
    writeChanges(out, relay, issue.ref);
    out.add({.kind = Block::Remark, .mustBeRead = false});
}

void writeList(BlockWriter &out, const Relay &relay, const ShownImport &import, const Amendments &amendments,
               const ImportBrowsing &browsing)
{
    const auto issues = issuesMatching(relay, import, browsing);
    const QSet<QString> tied = amendments.tiedIn(import);
    out.add({.kind = Block::Label,
             .label = Msg::tr("Issues"),
             .detail = QString::number(issues.size()),
             .target = "list",
             .mustBeRead = false});
    if (issues.empty())
        out.add({.kind = Block::Remark, .label = Msg::tr("No issue matches."), .mustBeRead = false});
    for (const ShownImport::Issue *issue :
         std::span(issues).first(std::min(issues.size(), static_cast<std::size_t>(browsing.shown))))
        writeIssue(out, relay, *issue, amendments.isDropped(issue->ref), tied.contains(issue->id),
                   issue->ref == browsing.opened);
    if (const int more = static_cast<int>(issues.size()) - browsing.shown; more > 0)
        out.add({.kind = Block::Link,
                 .icon = "plus",
                 .text = Msg::tr("and %n more", nullptr, more),
                 .verbs = {{Verb::ShowMore}},
                 .mustBeRead = false});
    if (std::ranges::count(relay.changes, QString(), &ShownChange::issue) == 0)
        return;
    out.add({.kind = Block::Link,
             .icon = "board",
             .text = Msg::tr("Boards, lanes and labels"),
             .target = Settings,
             .verbs = {{Verb::OpenImported}},
             .mustBeRead = false});
    if (browsing.opened == Settings)
        writeChanges(out, relay, {});
}

} // namespace

QList<Choice> shelvesOf(const Relay &relay)
{
    using enum ImportedAs;
    if (!relay.import)
        return {};
    QList<Choice> shelves{{{}, Msg::tr("All issues")}};
    const auto add = [&](const char *id, const QString &title, qsizetype count) {
        if (count > 0)
            shelves << Choice{id, QStringLiteral("%1 (%2)").arg(title, QString::number(count))};
    };
    for (const ImportedAs what : {Open, Postponed, Finished, Note, Changed})
        add(nameOf(what), what == Note ? Msg::tr("Notes") : titleOf(what), relay.import->countOf(what));
    add(MarkedShelf, Msg::tr("Marked by the scanner"), markedIssuesOf(relay).size());
    return shelves;
}

void writeImport(BlockWriter &out, const InboxPage &page, const Amendments &amendments,
                 const ImportBrowsing &browsing)
{
    const Relay &relay = page.relay;
    if (!relay.import)
        return;
    out.remark(Msg::tr("Adopting passes these to the gatekeeper, and makes them orders."));
    writeCounts(out, *relay.import);
    writeAdvice(out, page);
    writeMarks(out, relay, *relay.import);
    writeRest(out, relay, Msg::tr("Not from the file, and passes with it"),
              [](const ShownChange &change) { return !change.by.isEmpty(); });
    writeClosingRemark(out, relay);
    writeList(out, relay, *relay.import, amendments, browsing);
}

} // namespace dd
