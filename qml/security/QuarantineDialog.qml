import QtQuick
import QtQuick.Layouts
import Deaddrop

// Shows what a quarantine or a purge would take, and then takes it. It opens when something is chosen in its form.
FormDialog {
    id: root

    required property QuarantineForm form
    required property bool mayPurge
    // Controls that go before the preview.
    property alias above: choices.data

    title: root.form.purges ? qsTr("Purge") : qsTr("Quarantine")
    explanation: {
        if (root.form.isOnlyJunk)
            return qsTr("Corrupt lines, forged records and lines that were purged before leave the tip of the branch and this machine's store. The board does not change.");
        if (root.form.purges)
            return qsTr("These lines leave the tip of the branch and every machine's store. This cannot be undone. Git's history keeps what was pushed, so replace any secret that they hold.");
        return qsTr("These lines stop applying to the board, on every machine that has joined. They keep their place in the audit trail, and you can undo this from the inbox's history.");
    }
    confirm: {
        if (root.form.isOnlyJunk)
            return qsTr("Purge the junk");
        if (root.form.purges)
            return root.form.count === 1 ? qsTr("Purge 1 line") : qsTr("Purge %1 lines").arg(root.form.count);
        return root.form.count === 1 ? qsTr("Quarantine 1 line") : qsTr("Quarantine %1 lines").arg(root.form.count);
    }
    destructive: root.form.purges
    write: root.form.taking
    acceptable: root.form.mayTake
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
    RowLayout {
        id: choices

        visible: choices.children.length > 0
    }
    TakenLines {
        preview: root.form
        nothing: root.form.isOnlyJunk ? qsTr("No corrupt or forged line is known here.") : qsTr("Nothing matches.")
    }
    Tick {
        objectName: "purge"
        visible: root.mayPurge && !root.form.isOnlyJunk
        text: qsTr("Purge them: erase them from the branch and every store")
        ticked: root.form.purges
        onClicked: root.form.purges = !root.form.purges
    }
    Input {
        id: reason

        visible: !root.form.isOnlyJunk
        placeholderText: qsTr("Reason (optional)")
        onAccepted: root.submit()
    }
}
