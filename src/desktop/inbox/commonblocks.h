#pragma once

#include "desktop/inbox/blockwriter.h"
#include "service/inbox/pages.h"

/// The blocks that pages of several kinds have.
namespace dd {

/// What the scanner and the auditors say, and whether anyone has signed it.
void writeAdvice(BlockWriter &out, const InboxPage &page);
/// The changes that have no block yet, under a label if there are any.
void writeRest(BlockWriter &out, const Relay &relay, const QString &label,
               const BlockWriter::ChangeFilter &takes = {});
/// The changes that have no block yet, with descriptions and comments before the rest.
void writeProseFirst(BlockWriter &out, const Relay &relay, const BlockWriter::ChangeFilter &takes = {});
/// Who gains the relay's words, and how little the lack of a mark says.
void writeClosingRemark(BlockWriter &out, const Relay &relay);
/// Nothing if there are none.
void writeCommits(BlockWriter &out, const std::vector<CommitInfo> &commits);

/// Whether it is an agent's putting its own name on an order, as it does to start on it.
bool takesTheOrder(const Relay &relay, const ShownChange &change);
/// Whether a change's block is a short, new title with nothing marked, which a heading can show as it is.
bool isPlainTitle(const PageBlock &block, const ShownChange &change);
/// Whether buttons can show a question's choices whole, in any script and in the narrowest window.
bool choicesFitButtons(const QStringList &choices);

} // namespace dd
