pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    property string relay
    property var changes: []
    property bool needsOverride: false
    property bool isWork: false
    property bool isAboutMany: false
    property list<string> dropped
    property var edits: ({})
    readonly property var changed: root.changes.filter(change => root.wording(change) !== change.text)

    function wording(change: var): string {
        return root.edits[change.key] ?? Format.stripped(change.text);
    }

    function edit(relay: RelayCard): void {
        const changes = relay.changes.filter(change => !Array.from(relay.ownDropped).includes(change.issue));
        root.relay = relay.key;
        root.edits = {};
        root.changes = [];
        // A title that was changed again is edited once, where it last appears.
        root.changes = changes.filter((change, i) => change.field !== "" && !changes.slice(i + 1).some(later => later.field === change.field && later.issue === change.issue && change.field !== "comment"));
        root.needsOverride = relay.needsOverride;
        root.isWork = relay.kind === "plan" || relay.kind === "order";
        root.isAboutMany = relay.isAboutMany;
        root.dropped = relay.ownDropped;
        runs.ticked = false;
        root.open();
    }

    width: Math.min(Theme.scaled(680), parent.width - Theme.page)
    title: qsTr("Edit and approve")
    explanation: qsTr("What you change goes through the gate instead of the original, and counts as your own words. Invisible characters have been taken out.")
    confirm: qsTr("Approve my wording")
    operation: "relay approve"
    acceptable: root.changed.length > 0 && (!root.needsOverride || reason.text.trim() !== "")
    args: ({
            id: [root.relay],
            override: reason.text,
            drop: Array.from(root.dropped),
            run: runs.ticked,
            until: runs.ticked ? terms.until : null,
            edit: root.changed.map(change => change.key + "=" + root.wording(change))
        })

    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(runs.ticked ? 200 : 340))
        margin: 0

        Repeater {
            model: root.changes

            ColumnLayout {
                id: field

                required property var modelData

                spacing: Theme.small

                Caption {
                    text: (root.isAboutMany ? field.modelData.issue + " · " : "") + field.modelData.what
                }
                TextBox {
                    id: box

                    objectName: "wording " + field.modelData.field
                    lines: field.modelData.field === "title" ? 1 : 4
                    text: Format.stripped(field.modelData.text)
                    onTextChanged: root.edits = Object.assign({}, root.edits, {
                        [field.modelData.key]: box.text
                    })
                    onSubmitted: root.submit()
                }
            }
        }
    }
    Callout {
        objectName: "wording findings"
        text: Format.alarms(root.changes.map(change => root.wording(change)).join("\n"))
        ink: Theme.danger
    }
    Tick {
        id: runs

        objectName: "also run"
        visible: root.isWork
        text: qsTr("And let it run")
        onClicked: runs.ticked = !runs.ticked
    }
    RunTerms {
        id: terms

        visible: runs.ticked
    }
    Input {
        id: reason

        visible: root.needsOverride
        placeholderText: qsTr("Why you are overriding the auditors")
    }
}
