#include "desktop/inbox/blockwriter.h"

#include "base/text.h"
#include "desktop/text/format.h"

namespace dd {

bool isProse(const ShownChange &change)
{
    // What someone other than the relay's author wrote has no field.
    return change.field == "description" || change.field == "comment" || change.what == "Comment";
}

PageBlock &BlockWriter::add(PageBlock block)
{
    if (block.runs.empty() && !block.text.isEmpty())
        block.runs = {{revealed(block.text)}};
    QStringList said{
        m_scope,         QString::number(block.kind), block.label, block.text, block.detail, block.target,
        block.commit.sha};
    for (const MarkedRun &run : block.runs)
        said << QString::number(run.edit) + run.text;
    const QString key = qs(toHex(digestOf(said.join(QChar(0)).toStdString()))).left(32);
    block.key = key + QString::number(m_uses[key]++);
    return m_blocks.emplace_back(std::move(block));
}

void BlockWriter::label(const QString &text, const QString &detail, Block::Tone tone)
{
    add({.kind = Block::Label, .tone = tone, .label = text, .detail = detail});
}

void BlockWriter::note(Block::Tone tone, const QString &icon, const QString &text)
{
    if (!text.isEmpty())
        add({.kind = Block::Note, .tone = tone, .icon = icon, .label = text});
}

PageBlock BlockWriter::blockOf(const ShownChange &change) const
{
    constexpr qsizetype LongestFact = 160;
    PageBlock block{.label = Format::change(change.what), .text = change.text, .runs = change.runs};
    if (!change.by.isEmpty())
        block.label = Msg::tr("%1, by %2").arg(block.label, change.by);
    if (const auto wording = m_amendments.wordingOf(change)) {
        //: %1 is a label such as Title or Comment.
        block.label = Msg::tr("%1, in your words").arg(block.label);
        block.tone = Block::Info;
        block.text = *wording;
        block.runs = markedRuns(*wording, std::nullopt, scanText(*wording));
    }
    // The runs also have what the change takes away.
    const bool isLong = std::ranges::any_of(block.runs, [](const MarkedRun &run) {
        return run.text.size() > LongestFact || run.text.contains(u'\n');
    });
    block.kind = isProse(change) || isLong || block.text.size() > LongestFact ? Block::Text : Block::Fact;
    return block;
}

void BlockWriter::changes(const Relay &relay, const ChangeFilter &takes)
{
    for (const ShownChange &change : relay.changes) {
        if (!isShown(change) && (!takes || takes(change))) {
            markShown(change);
            add(blockOf(change));
        }
    }
}

void BlockWriter::background(const QString &title, const QString &text)
{
    if (text.trimmed().isEmpty())
        return;
    add({.kind = Block::Label, .label = title, .mustBeRead = false});
    add({.kind = Block::Text, .text = text, .isMuted = true, .mustBeRead = false});
}

} // namespace dd
