#include "fuzz/targets.h"

#include "base/credentials.h"
#include "base/files.h"
#include "base/text.h"
#include "board/connections.h"
#include "board/mentions.h"
#include "desktop/text/markdown.h"
#include "git/config.h"
#include "git/mirror/commitindex.h"
#include "git/mirror/heads.h"
#include "git/refs.h"
#include "git/remote.h"
#include "interchange/trackerfile.h"
#include "mcp/messagesplitter.h"
#include "reading/moment.h"
#include "reading/query.h"
#include "service/people/enrolment.h"
#include "store/frame.h"
#include "trust/issuerecords.h"
#include "trust/projection.h"
#include "trust/scanner.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace dd::testing {

namespace {

void project(std::string_view bytes, const char *path)
{
    const Source source = Source::fromPath(path);
    std::deque<Digest> digests;
    std::vector<Line> lines;
    for (const auto &[text, number] : splitLines(bytes))
        lines.push_back({text, &digests.emplace_back(digestOf(text)), &source, number});
    Projection projection("p");
    const bool events = source.kind == SourceKind::Events;
    projection.update(events ? lines : std::span<Line>(), events ? std::span<Line>() : lines, PublicKey{});
    const Board &board = projection.shared().board();
    for (const Node *issue : issuesInBoardOrder(board, true))
        insist(isVisible(board, *issue) && (isDone(board, *issue) || !isClosed(board, *issue)));
    insist(timesOfAppearance(projection.shared().order().sequence(), 0).size() <= lines.size());
    insist(projection.cleared().events().empty());
    FlatJson scratch;
    for (const Line &line : lines)
        (void)IssueRecord::read(parseRecord(line, "p", scratch));
}

void fuzzMarkdown(std::string_view bytes)
{
    static const QRegularExpression tag(
        "<(?!/?(p|blockquote|ul|ol|li|hr|table|tr|td|br|span|i|s|a|div)[ >])|<[^>]*(src|url|background)[=(]");
    insist(!renderMarkdown(qs(bytes), {.refs = {"ABCDEFG"}}).html.contains(tag));
    for (const Finding &finding : scanText(qs(bytes)))
        insist(finding.span.end() <= qs(bytes).size());
}

void fuzzUrl(std::string_view bytes)
{
    const QString url = qs(bytes);
    insist(!checkRepoUrl(url) || (!url.startsWith(u'-') && !url.contains(u' ') &&
                                  !QDir::isAbsolutePath(url) && !url.startsWith("ext::")));
    insist(repoIdOf(bytes).find('/') == std::string::npos);
    (void)withoutCredentials(url);
    (void)Invitation::parse(url);
}

void fuzzRefs(std::string_view bytes)
{
    static const QTemporaryDir folder;
    QDir(folder.path()).mkpath("refs/heads");
    QByteArrayList parts = toByteArray(bytes).split('\f');
    for (const char *name : {"packed-refs", "HEAD", "refs/heads/main", "config"})
        insist(writePrivateFile(folder.filePath(name), parts.isEmpty() ? QByteArray() : parts.takeFirst(),
                                Durability::Cache)
                   .has_value());
    for (const auto &heads : {readHeads(folder.path(), true), parseAdvertisedHeads(toByteArray(bytes))}) {
        for (const auto &[name, id] : heads.value_or(Heads()).tips)
            insist(!name.contains("..") && !name.contains(u'\n') && id.size() == 40);
    }
    (void)readRef(folder.path(), "HEAD");
    (void)GitConfig(folder.filePath("config")).rewrite("a:b");
    insist(refsNamedIn(bytes, bytes).size() % 7 == 0);
}

void fuzzMcp(std::string_view bytes)
{
    MessageSplitter splitter;
    std::size_t messages = 0;
    for (std::size_t at = 0; at < bytes.size(); at += 7)
        messages += splitter.feed(bytes.substr(at, 7)).size();
    const auto whole = MessageSplitter().feed(bytes);
    insist(messages == whole.size());
}

void fuzzJournal(std::string_view bytes)
{
    (void)findFrame(bytes, 0);
    (void)isTornFrame(bytes);
    forEachChunk({Origin::Local, bytes, bytes.size()},
                 [&](std::string_view, std::span<Line> lines) { insist(lines.size() <= bytes.size()); });
}

} // namespace

const std::map<std::string, void (*)(std::string_view)> &fuzzTargets()
{
    static const std::map<std::string, void (*)(std::string_view)> targets{
        {"lines", [](std::string_view bytes) { project(bytes, ".epiq/events/a.jsonl"); }},
        {"records", [](std::string_view bytes) { project(bytes, ".epiq/deaddrop/a.jsonl"); }},
        {"queries",
         [](std::string_view bytes) {
             (void)Query::parse(qs(bytes));
             (void)parseMoment(qs(bytes), 0);
             forEachMention(bytes,
                            [](const Mention &mention) { insist(mention.text.ends_with(mention.ref)); });
         }},
        {"markdown", fuzzMarkdown},
        {"mcp", fuzzMcp},
        {"urls", fuzzUrl},
        {"refs", fuzzRefs},
        {"journal", fuzzJournal},
        {"decisions", fuzzSignedLog},
        {"packs", fuzzPack},
        {"imports", [](std::string_view bytes) { (void)readForeignTracker(toByteArray(bytes)); }},
    };
    return targets;
}

} // namespace dd::testing
