import QtQuick
import QtQuick.Layouts
import Deaddrop

// Shows what a quarantine would take, and then takes it.
FormDialog {
    id: root

    property var selection: ({})
    readonly property int count: preview.error === "" ? preview.fields.lines ?? 0 : 0

    function takeLines(hashes: var): void {
        root.take({
            line: hashes
        });
    }

    function take(selection: var): void {
        root.selection = selection;
        root.open();
    }

    title: qsTr("Quarantine")
    explanation: qsTr("These lines stop applying to the board, on every machine that has joined. They keep their place in the audit trail, and you can undo this from the inbox's history.")
    confirm: root.count === 1 ? qsTr("Quarantine 1 line") : qsTr("Quarantine %1 lines").arg(root.count)
    operation: "quarantine add"
    acceptable: root.count > 0
    args: Object.assign({
        reason: reason.text
    }, root.selection)
    onSucceeded: reason.clear()

    LiveQuery {
        id: preview

        operation: "quarantine add"
        active: root.visible
        args: Object.assign({
            preview: true
        }, root.selection)
    }
    Callout {
        text: preview.error || (preview.loaded && root.count === 0 ? qsTr("Nothing matches.") : "")
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(220))
        visible: root.count > 0
        margin: 0

        Paragraph {
            font: Theme.meta
            text: Format.plain((preview.fields.examples ?? []).map(line => (line.issue + "  " + line.what + (line.text ? ": " + line.text : "")).trim()).join("\n"))
        }
    }
    Input {
        id: reason

        placeholderText: qsTr("Reason (optional)")
        onAccepted: root.submit()
    }
}
