pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    property string relay
    property var changes: []
    property bool needsOverride: false
    property var edits: ({})

    function edit(relay: string, changes: var, needsOverride: bool): void {
        root.relay = relay;
        root.edits = {};
        root.changes = [];
        // A title that was changed again is edited once, where it last appears.
        root.changes = changes.filter((change, i) => change.field !== "" && !changes.slice(i + 1).some(later => later.field === change.field && change.field !== "comment"));
        root.needsOverride = needsOverride;
        root.open();
    }

    width: Math.min(Theme.scaled(680), parent.width - Theme.page)
    title: qsTr("Edit and approve")
    explanation: qsTr("Your wording goes through the gate instead of the original. Invisible characters are spelled out here, and do not go through.")
    confirm: qsTr("Approve my wording")
    operation: "relay approve"
    acceptable: !root.needsOverride || reason.text.trim() !== ""
    onSubmitted: root.args = {
        id: [root.relay],
        override: reason.text,
        edit: root.changes.map(change => [change, root.edits[change.key] ?? Format.plain(change.text)]).filter(([change, text]) => text !== change.text).map(([change, text]) => change.key + "=" + text)
    }

    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(340))
        margin: 0

        Repeater {
            model: root.changes

            ColumnLayout {
                id: field

                required property var modelData

                spacing: Theme.small

                Caption {
                    text: field.modelData.what
                }
                TextBox {
                    id: box

                    objectName: "wording " + field.modelData.field
                    lines: field.modelData.field === "title" ? 1 : 4
                    text: Format.plain(field.modelData.text)
                    onTextChanged: root.edits[field.modelData.key] = box.text
                    onSubmitted: root.submit()
                }
            }
        }
    }
    Input {
        id: reason

        visible: root.needsOverride
        placeholderText: qsTr("Why you are not waiting for the auditors")
    }
}
