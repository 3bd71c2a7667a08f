#include "desktop/inbox/commonblocks.h"

namespace dd {

void writeAdvice(BlockWriter &out, const InboxPage &page)
{
    const Relay &relay = page.relay;
    QStringList alarms;
    for (const ShownFinding &finding : relay.findings) {
        if (finding.isAlarm && finding.kind != "mismatch")
            alarms << finding.message;
    }
    alarms.removeDuplicates();
    // An import lists them with their passages.
    if (!relay.import)
        out.note(Block::Danger, "alert", alarms.join("  ·  "));
    for (const ShownVerdict &verdict : relay.verdicts) {
        const bool passes = verdict.verdict == "pass", flags = verdict.verdict == "flag";
        const QString sentence = passes  ? Msg::tr("%1 passed this. %2")
                                 : flags ? Msg::tr("%1 flagged this. %2")
                                         : Msg::tr("%1 blocked this. %2");
        out.note(passes  ? Block::Good
                 : flags ? Block::Warning
                         : Block::Danger,
                 passes ? "shield" : "alert", sentence.arg(verdict.auditor, verdict.reason).trimmed());
    }
    if (relay.needsOverride)
        out.note(
            Block::Warning, "shield",
            Msg::tr("The auditors have not passed this yet. To let it through now, you give a reason, which "
                    "is recorded."));
    if (relay.trust == Trust::Unverified && !relay.isMismatch && !relay.import)
        out.note(Block::Warning, "question",
                 Msg::tr("No member has signed this, so anyone who can push may have written it."));
}

void writeRest(BlockWriter &out, const Relay &relay, const QString &label,
               const BlockWriter::ChangeFilter &takes)
{
    if (std::ranges::any_of(relay.changes, [&](const ShownChange &change) {
            return !out.isShown(change) && (!takes || takes(change));
        }))
        out.label(label);
    out.changes(relay, takes);
}

void writeProseFirst(BlockWriter &out, const Relay &relay, const BlockWriter::ChangeFilter &takes)
{
    for (const ShownChange &change : relay.changes) {
        if (out.isShown(change) || !isProse(change) || (takes && !takes(change)))
            continue;
        PageBlock block = out.blockOf(change);
        // A first description needs no label.
        if (block.label == Msg::tr("Description") && !change.before && !change.text.isEmpty())
            block.label.clear();
        out.markShown(change);
        out.add(block);
    }
    out.changes(relay, takes);
}

void writeClosingRemark(BlockWriter &out, const Relay &relay)
{
    const QString words =
        relay.outbound
            ? Msg::tr("Once you approve this, anyone who can read the repository can read it. Check it for "
                      "secrets: the scanner does not know them all.")
            : Msg::tr("What passes, the gatekeeper reads and may act on. Unmarked does not mean safe: the "
                      "scanner misses most instructions aimed at a model.");
    // It is the same on every page.
    out.add({.kind = Block::Remark, .label = words, .mustBeRead = false});
}

void writeCommits(BlockWriter &out, const std::vector<CommitInfo> &commits)
{
    constexpr std::size_t MostListed = 8;
    if (commits.empty())
        return;
    const auto merged = std::ranges::count(commits, true, &CommitInfo::merged);
    const bool isMerged = merged == std::ssize(commits);
    out.label(Msg::tr("%n commit(s)", nullptr, static_cast<int>(commits.size())),
              isMerged      ? Msg::tr("Merged")
              : merged == 0 ? Msg::tr("Not merged")
                            : Msg::tr("%1 of %2 merged").arg(merged).arg(commits.size()),
              isMerged ? Block::Good : Block::Warning);
    for (CommitInfo commit : std::span(commits).first(std::min(commits.size(), MostListed))) {
        for (const QString &ref : commit.issues) {
            if (commit.subject.startsWith(ref + u' '))
                commit.subject.remove(0, ref.size() + 1);
        }
        out.add({.kind = Block::Commit, .mustBeRead = false, .commit = std::move(commit)});
    }
    if (commits.size() > MostListed)
        out.remark(Msg::tr("The changes below also cover %n earlier commit(s).", nullptr,
                           static_cast<int>(commits.size() - MostListed)));
}

bool takesTheOrder(const Relay &relay, const ShownChange &change)
{
    return !relay.outbound && change.what == "Assigned" && change.text == relay.author;
}

bool isPlainTitle(const PageBlock &block, const ShownChange &change)
{
    constexpr qsizetype Longest = 100;
    return change.field == "title" && !change.before && block.kind == Block::Fact &&
           block.tone == Block::Neutral && block.text.size() <= Longest &&
           block.runs == std::vector<MarkedRun>{{block.text}};
}

bool choicesFitButtons(const QStringList &choices)
{
    constexpr qsizetype Most = 5, Longest = 20;
    return choices.size() <= Most &&
           std::ranges::all_of(choices, [](const QString &choice) { return choice.size() <= Longest; });
}

} // namespace dd
