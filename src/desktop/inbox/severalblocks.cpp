#include "desktop/inbox/severalblocks.h"

#include "desktop/inbox/commonblocks.h"
#include "desktop/inbox/inboxwords.h"

namespace dd {

namespace {

QString coverageOf(const std::vector<PagePointer> &covered)
{
    const auto outbound = static_cast<int>(
        std::ranges::count_if(covered, [](const PagePointer &page) { return page->relay.outbound; }));
    const int inbound = static_cast<int>(covered.size()) - outbound;
    QStringList sentences;
    if (inbound > 0)
        sentences << Msg::tr("Approving passes %n relay(s) to the gatekeeper.", nullptr, inbound);
    if (outbound > 0)
        sentences << Msg::tr("Approving sends %n relay(s) out to the agents.", nullptr, outbound);
    return covered.empty() ? Msg::tr("None of these can be decided together with others.")
                           : sentences.join(u' ');
}

void writeLeftOut(BlockWriter &out, const ChosenPages &chosen)
{
    constexpr std::size_t MostListed = 20;
    std::vector<PagePointer> left = chosen.pages;
    std::erase_if(left, [](const PagePointer &page) { return page->joinsOthers(); });
    if (left.empty())
        return;
    out.label(Msg::tr("Left out, to be decided one by one: %1").arg(left.size()));
    for (const PagePointer &page : std::span(left).first(std::min(left.size(), MostListed))) {
        const QStringList flags = page->flags();
        out.add({.kind = Block::Link,
                 .tone = flags.isEmpty() ? Block::Neutral : Block::Danger,
                 .icon = flags.isEmpty() ? iconOf(page->entry) : "alert",
                 //: The scanner or an auditor has marked it as suspicious.
                 .label = flags.isEmpty() ? kindNameOf(page->entry) : Msg::tr("Flagged"),
                 .text = page->entry.title,
                 .detail = flags.isEmpty() ? page->entry.authors.join(", ") : flags.join(" · "),
                 .target = page->entry.key,
                 .verbs = {{Verb::ShowEntry}},
                 .mustBeRead = false});
    }
}

/// `written` has the keys of the lines so far, since several relays may rest on one, such as a new tag.
void writeCovered(BlockWriter &out, const InboxPage &page, QSet<QString> &written)
{
    const Relay &relay = page.relay;
    QStringList details{kindNameOf(page.entry), relay.author, page.entry.issue};
    if (!page.entry.isSigned)
        details << Msg::tr("Not signed");
    details.removeAll(QString());
    out.setScope(page.entry.key);
    out.add({.kind = Block::Heading,
             .icon = iconOf(page.entry),
             .text = page.entry.title,
             .detail = details.join(" · ")});
    for (const ShownChange &change : relay.changes) {
        if (isPlainTitle(out.blockOf(change), change) && change.text == page.entry.title)
            out.markShown(change);
        if (!relay.outbound && written.contains(change.key))
            out.markShown(change);
        written << change.key;
    }
    writeProseFirst(out, relay);
}

} // namespace

void writeSeveral(BlockWriter &out, const ChosenPages &chosen)
{
    const std::vector<PagePointer> covered = chosen.covered();
    out.setScope(chosen.key);
    out.note(Block::Info, "check", coverageOf(covered));
    if (const qsizetype later = chosen.among.value_or(0) - std::ssize(chosen.pages);
        later > 0 && chosen.isCurrent)
        out.remark(Msg::tr("%n more follow once these are decided.", nullptr, static_cast<int>(later)));
    writeLeftOut(out, chosen);
    for (QSet<QString> written; const PagePointer &page : covered)
        writeCovered(out, *page, written);
    out.setScope(chosen.key);
    for (const bool outbound : {false, true}) {
        const auto example = std::ranges::find(covered, outbound,
                                               [](const PagePointer &page) { return page->relay.outbound; });
        if (example != covered.end())
            writeClosingRemark(out, (*example)->relay);
    }
}

} // namespace dd
