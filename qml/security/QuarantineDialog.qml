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
            return qsTr("Whatever is damaged, forged or was purged before is removed from the repository and this machine. The board does not change.");
        if (root.form.purges)
            return qsTr("These changes are erased from the repository and every machine. This cannot be undone. Git's history keeps what was pushed, so replace any secret that they hold.");
        return qsTr("These changes come off the board, for everyone. They keep their place in the audit trail, and you can undo this from the inbox's history.");
    }
    confirm: {
        if (root.form.isOnlyJunk)
            return qsTr("Purge the junk");
        if (root.form.purges)
            return qsTr("Erase %n change(s)", "", root.form.count);
        return qsTr("Take %n change(s) off the board", "", root.form.count);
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
        choices: root.form.choices
        spared: root.form.spared
        onToggled: hash => root.form.toggleSpared(hash)
        nothing: root.form.isOnlyJunk ? qsTr("Nothing damaged or forged is known here.") : qsTr("Nothing matches.")
    }
    Tick {
        objectName: "purge"
        visible: root.mayPurge && !root.form.isOnlyJunk
        text: qsTr("Purge them: erase them for good, everywhere")
        ticked: root.form.purges
        onClicked: root.form.purges = !root.form.purges
    }
    Field {
        visible: !root.form.isOnlyJunk
        label: qsTr("Reason (optional)")

        Input {
            id: reason

            onAccepted: root.submit()
        }
    }
}
