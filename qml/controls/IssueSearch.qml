pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Finds an issue by its words or its ref.
ColumnLayout {
    id: root

    // An id, or what was typed if nothing is picked.
    readonly property string chosen: root.picked || input.text.trim()
    property string picked
    property string except
    property alias placeholderText: input.placeholderText
    readonly property var matches: query.items.filter(issue => issue.id !== root.except).slice(0, 6)

    signal accepted

    function start(): void {
        input.clear();
        root.picked = "";
        input.forceActiveFocus();
    }

    function step(by: int): void {
        const at = root.matches.findIndex(issue => issue.id === root.picked) + by;
        root.picked = root.matches[Math.max(0, Math.min(at, root.matches.length - 1))]?.id ?? "";
    }

    spacing: Theme.tiny

    LiveQuery {
        id: query

        operation: "issue list"
        active: root.visible
        args: ({
                query: input.text,
                all: input.text !== "",
                brief: true,
                limit: 7
            })
    }
    Input {
        id: input

        objectName: "issue search"
        Layout.bottomMargin: Theme.small
        placeholderText: qsTr("Search by title or ref")
        onTextEdited: root.picked = ""
        onAccepted: {
            if (root.picked === "")
                root.step(1);
            root.accepted();
        }
        Keys.onDownPressed: root.step(1)
        Keys.onUpPressed: root.step(-1)
    }
    Repeater {
        model: root.matches

        IssueRow {
            id: match

            required property var modelData

            issue: match.modelData
            current: root.picked === match.modelData.id
            focusPolicy: Qt.NoFocus
            onClicked: root.picked = match.modelData.id
        }
    }
}
