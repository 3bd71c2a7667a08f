pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

AbstractButton {
    id: root

    required property string key
    required property string ref
    required property string title
    required property list<string> tags
    required property list<string> assignees
    required property string moved
    // Each is a CardModel.Mark. Most cards have none, so a badge is made only where one applies.
    required property list<int> marks
    required property string holder
    required property int comments
    required property int commits
    required property int added
    required property int removed
    required property string priority
    required property string due
    required property real estimate
    required property string result
    required property string subIssues
    // A past moment, or empty.
    property string now
    property bool open: false
    property bool current: false

    signal menuRequested(at: point)

    function iconOf(mark: int): string {
        switch (mark) {
        case CardModel.NotApproved:
        case CardModel.Claimed:
            return "robot";
        case CardModel.NotAdopted:
            return "download";
        case CardModel.Unverified:
            return "question";
        case CardModel.Blocked:
            return "offline";
        case CardModel.Silent:
            return "alert";
        case CardModel.ChangedLines:
        case CardModel.Commits:
            return "commit";
        case CardModel.Comments:
            return "comment";
        case CardModel.Proposed:
            return "edit";
        case CardModel.Result:
            return root.result === "done" ? "check" : "alert";
        case CardModel.Priority:
            return "flag";
        case CardModel.Due:
        case CardModel.Overdue:
            return "calendar";
        case CardModel.Estimate:
            return "gauge";
        case CardModel.SubIssues:
            return "graph";
        }
        return "";
    }

    function wordsOf(mark: int): string {
        switch (mark) {
        case CardModel.NotApproved:
            //: An agent wrote it, and no person has approved it yet. It does not mean rejected.
            return qsTr("Not approved");
        case CardModel.NotAdopted:
            //: A person has imported it, and it is no order yet.
            return qsTr("Not adopted");
        case CardModel.Unverified:
            return qsTr("Not signed");
        case CardModel.Blocked:
            return qsTr("Blocked");
        case CardModel.Claimed:
            return Format.shortened(root.holder, 20);
        case CardModel.Silent:
            return qsTr("%1 is silent").arg(Format.shortened(root.holder, 14));
        case CardModel.ChangedLines:
            return "+" + root.added + " −" + root.removed;
        case CardModel.Commits:
            return String(root.commits);
        case CardModel.Comments:
            return String(root.comments);
        case CardModel.Proposed:
            return qsTr("Change proposed");
        case CardModel.Result:
            return Format.progress(root.result);
        case CardModel.Priority:
            return Format.priority(root.priority);
        case CardModel.Due:
            return Format.date(root.due);
        case CardModel.Overdue:
            return qsTr("Was due %1").arg(Format.date(root.due));
        case CardModel.Estimate:
            return root.estimate.toLocaleString(Qt.locale(), "g", 6);
        case CardModel.SubIssues:
            return root.subIssues;
        }
        return "";
    }

    function inkOf(mark: int): color {
        switch (mark) {
        case CardModel.NotApproved:
        case CardModel.Silent:
        case CardModel.Proposed:
            return Theme.warning;
        case CardModel.Result:
            return root.result === "done" ? Theme.success : Theme.danger;
        case CardModel.Priority:
            return root.priority === "urgent" ? Theme.danger : root.priority === "high" ? Theme.warning : Theme.textMuted;
        case CardModel.Overdue:
        case CardModel.Unverified:
        case CardModel.Blocked:
            return Theme.danger;
        case CardModel.Claimed:
            return Theme.accent;
        }
        return Theme.textMuted;
    }

    objectName: "card " + root.title
    implicitHeight: root.implicitContentHeight + 2 * root.padding
    padding: Theme.padding
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: root.ref + " " + root.title

    contentItem: Column {
        spacing: Theme.small + Theme.tiny

        Item {
            width: root.availableWidth
            height: Theme.scaled(20)

            Caption {
                anchors.left: parent.left
                height: parent.height
                text: Format.plain(root.ref)
                font: Theme.code
            }
            Row {
                anchors.right: parent.right
                spacing: Theme.tiny

                Caption {
                    height: Theme.scaled(20)
                    rightPadding: root.assignees.length > 0 ? Theme.small : 0
                    text: Format.age(root.moved, root.now)
                    font: Theme.caption
                }
                Repeater {
                    model: Math.min(root.assignees.length, 2)

                    Avatar {
                        required property int index

                        name: root.assignees[index] ?? ""
                    }
                }
            }
        }
        PlainLabel {
            width: root.availableWidth
            text: Format.plain(root.title.slice(0, 400))
            font: Theme.strong
            wrapMode: Text.Wrap
            maximumLineCount: 2
            lineHeight: 1.15
        }
        Flow {
            width: root.availableWidth
            visible: root.tags.length + root.marks.length > 0
            spacing: Theme.small + Theme.tiny

            Repeater {
                model: Math.min(root.tags.length, 6)

                TagChip {
                    required property int index

                    name: root.tags[index] ?? ""
                }
            }
            Repeater {
                model: root.marks.length

                Badge {
                    required property int index
                    readonly property int mark: root.marks[index] ?? CardModel.NoMark

                    height: Theme.scaled(20)
                    iconName: root.iconOf(mark)
                    // A badge that is being destroyed has lost its card, and still hears of changes.
                    text: root?.wordsOf(mark) ?? ""
                    ink: root.inkOf(mark)
                }
            }
        }
    }
    RightClick {
        onAsked: at => root.menuRequested(at)
    }
    background: Surface {
        color: root.open ? Theme.selected : Theme.surface
        border.width: root.current ? 2 : 1
        border.color: root.current ? Theme.accent : root.hovered ? Theme.control : Theme.divider
    }
}
