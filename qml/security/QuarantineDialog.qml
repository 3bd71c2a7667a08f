import QtQuick
import QtQuick.Layouts
import Deaddrop

// Shows what a quarantine would take, and then takes it. It opens when something is chosen in its form.
FormDialog {
    id: root

    required property QuarantineForm form

    title: qsTr("Quarantine")
    explanation: qsTr("These lines stop applying to the board, on every machine that has joined. They keep their place in the audit trail, and you can undo this from the inbox's history.")
    confirm: root.form.count === 1 ? qsTr("Quarantine 1 line") : qsTr("Quarantine %1 lines").arg(root.form.count)
    write: root.form.taking
    acceptable: root.form.count > 0
    onSubmitted: root.form.take(reason.text)

    Connections {
        function onChosen(): void {
            root.open();
        }

        function onTaken(): void {
            reason.clear();
        }

        target: root.form
    }
    Callout {
        text: root.form.problem.text || (root.form.matchesNothing ? qsTr("Nothing matches.") : "")
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(220))
        visible: root.form.count > 0
        margin: 0

        Paragraph {
            font: Theme.meta
            text: Format.plain(root.form.examples)
        }
    }
    Input {
        id: reason

        placeholderText: qsTr("Reason (optional)")
        onAccepted: root.submit()
    }
}
