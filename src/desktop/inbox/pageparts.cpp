#include "desktop/inbox/pageparts.h"

#include "base/text.h"
#include "desktop/inbox/commonblocks.h"
#include "desktop/inbox/planblocks.h"
#include "desktop/inbox/resultblocks.h"
#include "desktop/inbox/severalblocks.h"
#include "desktop/people/roles.h"
#include "desktop/text/format.h"
#include "intent/remarks.h"

namespace dd {

namespace {

QString descriptionOf(const InboxPage &page)
{
    return valueOr(page.orders, page.relay.issue).description;
}

void writeQuestion(BlockWriter &out, const InboxPage &page)
{
    const Relay &relay = page.relay;
    const auto question = std::ranges::find(relay.changes, relay.question, &ShownChange::key);
    if (question != relay.changes.end()) {
        PageBlock block = out.blockOf(*question);
        block.label.clear();
        block.isLarge = true;
        if (choicesFitButtons(relay.choices))
            block.shortText = qs(withoutChoices(question->text.toStdString()));
        out.markShown(*question);
        out.add(block);
    }
    if (page.isPassedOn)
        out.note(Block::Info, "arrow-in",
                 Msg::tr("The gatekeeper has this question. The agent waits until it answers, or you do."));
    writeAdvice(out, page);
    writeRest(out, relay, Msg::tr("Also from %1").arg(relay.author));
    out.background(Msg::tr("The order"), descriptionOf(page));
}

void writeProposal(BlockWriter &out, const InboxPage &page)
{
    const Relay &relay = page.relay;
    writeAdvice(out, page);
    out.remark(Msg::tr("%1 changed this order on the board. Until you take the change, the agents and the "
                       "gatekeeper have the order as it was given.")
                   .arg(relay.author));
    bool showsDescription = false;
    std::vector<std::reference_wrapper<const ShownChange>> textsFirst(relay.changes.begin(),
                                                                      relay.changes.end());
    std::ranges::stable_partition(textsFirst,
                                  [](const ShownChange &change) { return !change.field.isEmpty(); });
    for (const ShownChange &change : textsFirst) {
        const auto given = page.given.find(change.key);
        if ((given == page.given.end() && !change.before) || takesTheOrder(relay, change))
            continue;
        PageBlock block = out.blockOf(change);
        block.kind = Block::Comparison;
        if (given != page.given.end())
            block.detail = given->second;
        else if (const QString before = change.before.value_or(QString());
                 std::ranges::count(block.runs, DiffPiece::Kept, &MarkedRun::edit) == std::ssize(block.runs))
            block.detail = before.isEmpty() ? Msg::tr("Nothing") : before;
        showsDescription = showsDescription || change.field == "description";
        out.markShown(change);
        out.add(block);
    }
    writeRest(out, relay, Msg::tr("Also passes to the gatekeeper"));
    writeClosingRemark(out, relay);
    if (!showsDescription)
        out.background(Msg::tr("The order"), descriptionOf(page));
}

void writeSilence(BlockWriter &out, const InboxPage &page)
{
    out.note(
        Block::Warning, "clock",
        Msg::tr("%1 took this order, and nothing has come from it since %2. Its sandbox may have stopped.")
            .arg(page.relay.author, Format::moment(isoTime(page.relay.time))));
    writeCommits(out, valueOr(page.orders, page.relay.issue).commits);
    out.background(Msg::tr("The order"), descriptionOf(page));
}

void writeStall(BlockWriter &out, const InboxPage &page)
{
    out.note(Block::Warning, "pause", page.relay.plan.value_or(ShownPlan()).summary);
    out.label(Msg::tr("What is left"));
    for (const QString &ref : page.relay.issues) {
        const OrderEvidence order = valueOr(page.orders, ref);
        out.add({.kind = Block::Link,
                 .icon = "pause",
                 .text = order.title,
                 .detail = order.obstacle,
                 .target = ref,
                 .verbs = {{Verb::ShowOrder}}});
    }
}

void writeRequest(BlockWriter &out, const InboxPage &page)
{
    const MemberInfo request = page.request.value_or(MemberInfo());
    writeAdvice(out, page);
    out.add({.kind = Block::Fact, .label = Msg::tr("Name"), .text = request.name});
    const QString role = qs(nameOf(request.role));
    out.add({.kind = Block::Fact,
             .label = Msg::tr("Asks to be"),
             .text = Roles::title(role) + ". " + Roles::meaning(role)});
    out.label(Msg::tr("Its fingerprint"));
    out.add({.kind = Block::Token, .text = request.key});
    out.remark(Msg::tr("Anyone who can push to the repository can ask, under any name. Check the fingerprint "
                       "against the one shown on the machine that joined. Only an owner can let it in."));
}

void writeMismatch(BlockWriter &out, const InboxPage &page)
{
    out.note(
        Block::Warning, "split",
        Msg::tr("The board and the gatekeeper have this differently, as when two people change one thing at "
                "once. Choose the version that both are to have."));
    writeAdvice(out, page);
    out.changes(page.relay);
}

void writePlainRelay(BlockWriter &out, const InboxPage &page)
{
    writeAdvice(out, page);
    // The header has the title.
    for (const ShownChange &change : page.relay.changes) {
        if (isPlainTitle(out.blockOf(change), change) && change.text == page.entry.title)
            out.markShown(change);
    }
    writeProseFirst(out, page.relay);
    writeClosingRemark(out, page.relay);
    if (page.entry.kind == ItemKind::Report)
        out.background(Msg::tr("The issue"), descriptionOf(page));
}

} // namespace

std::vector<PagePart> partsOf(const ChosenPages &chosen, const Amendments &amendments,
                              const ImportBrowsing &browsing)
{
    if (chosen.pages.empty())
        return {};
    const Amendments none;
    BlockWriter out(chosen.among || Amendments::applyTo(chosen.pages.front()->relay) ? amendments : none);
    if (chosen.among) {
        writeSeveral(out, chosen);
        return {{.blocks = out.take()}};
    }
    const InboxPage &page = *chosen.pages.front();
    out.setScope(page.entry.key);
    switch (page.entry.kind) {
    case ItemKind::Result: return partsOfResults(out, page);
    case ItemKind::Alarm: out.note(Block::Danger, "alert", page.entry.title); break;
    case ItemKind::Question: writeQuestion(out, page); break;
    case ItemKind::Silence: writeSilence(out, page); break;
    case ItemKind::Stall: writeStall(out, page); break;
    case ItemKind::Plan: writePlan(out, page, amendments); break;
    case ItemKind::Proposal: writeProposal(out, page); break;
    case ItemKind::Join: writeRequest(out, page); break;
    case ItemKind::Mismatch: writeMismatch(out, page); break;
    default: page.relay.import ? writeImport(out, page, amendments, browsing) : writePlainRelay(out, page);
    }
    return {{.blocks = out.take()}};
}

} // namespace dd
