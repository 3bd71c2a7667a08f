pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Finds an issue by its words or its ref.
ColumnLayout {
    id: root

    required property Project project
    // An id, or what was typed if nothing is picked.
    readonly property string chosen: finder.chosen
    // Empty until a match is picked.
    readonly property string pickedId: finder.picked
    readonly property string pickedTitle: finder.pickedTitle
    property alias except: finder.except
    property alias placeholderText: input.placeholderText

    signal accepted

    function start(): void {
        input.clear();
        finder.picked = "";
        input.forceActiveFocus();
    }

    spacing: Theme.tiny

    IssueFinder {
        id: finder

        project: root.project
        active: root.visible
        text: input.text
    }
    Input {
        id: input

        objectName: "issue search"
        Layout.bottomMargin: Theme.small
        placeholderText: qsTr("Search by title or ref")
        onTextEdited: finder.picked = ""
        onAccepted: {
            finder.settle();
            root.accepted();
        }
        Keys.onDownPressed: finder.step(1)
        Keys.onUpPressed: finder.step(-1)
    }
    Repeater {
        model: finder.matches

        IssueRow {
            id: match

            required property foundIssue modelData

            ref: match.modelData.ref
            text: match.modelData.title
            remark: match.modelData.lane
            current: finder.picked === match.modelData.id
            focusPolicy: Qt.NoFocus
            onClicked: finder.picked = match.modelData.id
        }
    }
}
