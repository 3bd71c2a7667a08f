#pragma once

#include "desktop/inbox/amendments.h"
#include "desktop/inbox/pageblock.h"

namespace dd {

/// Whether it is a description or a comment, which can be formatted.
bool isProse(const ShownChange &change);

/// Adds blocks to one part of a page, and gives each its key.
class BlockWriter
{
public:
    using ChangeFilter = std::function<bool(const ShownChange &)>;

    explicit BlockWriter(const Amendments &amendments) : m_amendments(amendments) {}

    /// Says which entry, or which of its orders, the following blocks belong to.
    void setScope(const QString &scope) { m_scope = scope; }
    /// The reference lasts until the next block is added.
    PageBlock &add(PageBlock block);
    void label(const QString &text, const QString &detail = {}, Block::Tone tone = Block::Neutral);
    void note(Block::Tone tone, const QString &icon, const QString &text);
    void remark(const QString &text) { add({.kind = Block::Remark, .label = text}); }
    /// A change in its author's words or, if it has been reworded, in the person's.
    PageBlock blockOf(const ShownChange &change) const;
    /// Adds those of a relay's changes that have no block yet, and that `takes` is true of.
    void changes(const Relay &relay, const ChangeFilter &takes = {});
    /// Says that the page shows a change in some other way.
    void markShown(const ShownChange &change) { m_shown.insert(&change); }
    bool isShown(const ShownChange &change) const { return m_shown.contains(&change); }
    /// Text that is only background, under a label.
    void background(const QString &title, const QString &text);

    /// Ends a part.
    std::vector<PageBlock> take() { return std::exchange(m_blocks, {}); }

private:
    const Amendments &m_amendments;
    QString m_scope;
    std::vector<PageBlock> m_blocks;
    QHash<QString, int> m_uses;
    QSet<const ShownChange *> m_shown;
};

} // namespace dd
