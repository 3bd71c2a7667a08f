pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// One block of a page, or one row of its diff.
Item {
    id: root

    required property pageBlock block
    // These five are for a row of the diff. `codeRow` is -1 for a block.
    required property int codeRow
    required property int kind
    required property changedFile file
    required property int hiddenLines
    required property lineComment comment
    required property InboxActions actions
    required property int inset
    readonly property ReadingPane pane: root.actions.pane
    // In the order of Block.Kind.
    readonly property list<Component> kinds: [code, heading, label, prose, fact, comparison, note, remark, outcome, criterion, commit, link, token, graph, size, files]
    // In the order of Block.Tone.
    readonly property color ink: [Theme.textMuted, Theme.success, Theme.warning, Theme.danger, Theme.accent][root.block.tone]
    property Item made: null

    signal fileRequested(file: int)
    signal draggedTo(y: real)

    height: frame.y + (root.made ? root.made.height : 0)
    Component.onCompleted: root.made = root.kinds[root.block.kind].createObject(frame) as Item

    Item {
        id: frame

        x: root.codeRow < 0 ? root.inset : 0
        y: {
            if (root.block.kind === Block.Code || root.block.kind === Block.Link)
                return 0;
            if (root.block.kind === Block.Fact || root.block.kind === Block.Criterion || root.block.kind === Block.Commit || root.block.kind === Block.Size)
                return Theme.small + Theme.tiny;
            return root.block.kind === Block.Text ? Theme.gap : root.block.kind === Block.Note ? Theme.padding : Theme.margin;
        }
        width: root.width - 2 * frame.x
    }
    Component {
        id: code

        DiffRow {
            width: frame.width
            index: root.codeRow
            kind: root.kind
            file: root.file
            hiddenLines: root.hiddenLines
            comment: root.comment
            changes: root.pane.review.changes
            onMarkRequested: root.pane.review.toggleReviewed(root.file.index)
            onDraggedTo: y => root.draggedTo(y)
        }
    }
    Component {
        id: heading

        HeadingBlock {
            width: frame.width
            block: root.block
            mayAct: root.actions.pane.list.chosenStatus.mayDecide
            onTriggered: verb => root.actions.perform(verb, root.block.target)
        }
    }
    Component {
        id: label

        LabelBlock {
            width: frame.width
            block: root.block
            ink: root.ink
        }
    }
    Component {
        id: prose

        TextBlock {
            width: frame.width
            block: root.block
            exact: root.pane.exact
        }
    }
    Component {
        id: fact

        FactBlock {
            width: frame.width
            block: root.block
        }
    }
    Component {
        id: comparison

        ComparisonBlock {
            width: frame.width
            block: root.block
        }
    }
    Component {
        id: note

        Callout {
            objectName: root.block.tone === Block.Danger ? "findings" : "page note"
            width: frame.width
            text: root.block.label
            iconName: root.block.icon
            ink: root.ink
        }
    }
    Component {
        id: remark

        Paragraph {
            width: frame.width
            text: Format.plain(root.block.label)
            font: Theme.meta
            color: Theme.textMuted
        }
    }
    Component {
        id: outcome

        OutcomeBlock {
            width: frame.width
            block: root.block
            ink: root.ink
        }
    }
    Component {
        id: criterion

        CriterionRow {
            width: frame.width
            text: root.block.text
            isAnswered: true
            isMet: root.block.tone === Block.Good
        }
    }
    Component {
        id: commit

        CommitBlock {
            width: frame.width
            commit: root.block.commit
        }
    }
    Component {
        id: link

        LinkBlock {
            x: -Theme.gap
            width: frame.width + 2 * Theme.gap
            block: root.block
            ink: root.ink
            onTriggered: verb => root.actions.perform(verb, root.block.target)
        }
    }
    Component {
        id: token

        CopyBox {
            width: frame.width
            text: root.block.text
        }
    }
    Component {
        id: graph

        GraphBlock {
            width: frame.width
            pane: root.pane
        }
    }
    Component {
        id: size

        SizeBlock {
            x: -Theme.gap
            width: frame.width + 2 * Theme.gap
            changes: root.pane.review.changes
            onClicked: root.fileRequested(0)
        }
    }
    Component {
        id: files

        FilesBlock {
            width: frame.width
            changes: root.pane.review.changes
            onFileRequested: file => root.fileRequested(file)
        }
    }
}
