#pragma once

#include "desktop/code/codevalues.h"
#include "desktop/inbox/verb.h"
#include "service/gate/markedtext.h"

namespace dd {

/// Names the kinds of block that a page is made of, and their colours.
class Block : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It only names things")

public:
    enum Kind : std::uint8_t {
        /// A row of the diff, which follows the blocks.
        Code,
        /// Starts an order of a plan, or one relay of several: `label` goes before its title, and `detail`
        /// below.
        Heading,
        /// Our `label` for the blocks that follow, with a `detail` at its end.
        Label,
        /// Someone's text under our `label`; and the same on one line, never formatted.
        Text,
        Fact,
        /// The order as given beside the change. `detail` is the given side, unless the runs hold both.
        Comparison,
        /// Our `label` in a box, and in small print.
        Note,
        Remark,
        /// What an agent says became of an order, with a `detail`.
        Outcome,
        /// Good if its agent claims it.
        Criterion,
        Commit,
        /// A line that leads to another page, by its one verb.
        Link,
        /// Text to copy.
        Token,
        Graph,
        /// How much the diff changes, in one line; and its files.
        Size,
        Files,
    };
    Q_ENUM(Kind)
    enum Tone : std::uint8_t { Neutral, Good, Warning, Danger, Info };
    Q_ENUM(Tone)
};

/// One piece of a page in the reading pane.
struct PageBlock {
    Q_GADGET
    QML_VALUE_TYPE(pageBlock)
    /// It changes with what the block says, so a block that has changed has not been read.
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    /// A Block.Kind and a Block.Tone.
    Q_PROPERTY(int kind MEMBER kind CONSTANT)
    Q_PROPERTY(int tone MEMBER tone CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    /// The author's words. Show them through RelayText.
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    /// True also if `text` is empty, and the change takes words away.
    Q_PROPERTY(bool hasWords READ hasWords CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    /// What its verbs act on: an order's ref, or an entry's key.
    Q_PROPERTY(QString target MEMBER target CONSTANT)
    Q_PROPERTY(QList<dd::VerbValue> verbs MEMBER verbs CONSTANT)
    Q_PROPERTY(bool isLarge MEMBER isLarge CONSTANT)
    Q_PROPERTY(bool isMuted MEMBER isMuted CONSTANT)
    Q_PROPERTY(dd::ReviewCommit commit READ commitValue CONSTANT)

public:
    int kind = Block::Code, tone = Block::Neutral;
    QString icon, label, text, detail, target;
    /// `text` again, with the scanner's marks and the edits.
    std::vector<MarkedRun> runs;
    /// What is formatted in place of `text`, if the page shows the rest as buttons.
    QString shortText;
    QList<VerbValue> verbs;
    bool isLarge = false, isMuted = false;
    /// False for background that nobody gains by the decision, and that need not have been on screen.
    bool mustBeRead = true;
    CommitInfo commit;
    QString key;

    bool hasWords() const { return !runs.empty(); }
    ReviewCommit commitValue() const { return {commit}; }
    bool operator==(const PageBlock &) const = default;
};

/// What the reading pane shows at one time. A plan's results have a part for each order, after an overview,
/// and every other page has one part.
struct PagePart {
    /// The ref and the title of its order, if it is about one.
    QString order, title;
    /// The id of the issue whose diff follows the blocks, if any.
    QString diffOf;
    std::vector<PageBlock> blocks;
};

} // namespace dd
