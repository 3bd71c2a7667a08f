import QtQuick
import Deaddrop

// Gives up on missing lines that have stopped the gatekeeper's view.
FormDialog {
    id: root

    required property Security security

    title: qsTr("Write off what is missing")
    explanation: qsTr("Do this only if the machine that has it will never sync again. The gatekeeper's view then moves on without it, and if it turns up it stays off the board until you undo this.")
    confirm: qsTr("Write off")
    destructive: true
    write: root.security.writingOff
    acceptable: preview.count > 0
    onAboutToShow: preview.ofWriteOff()
    onSubmitted: root.security.writeOff(reason.text)

    TakenLines {
        keptTitle: qsTr("Signed after it, and approved again in your name")
        nothing: qsTr("Nothing is missing now.")
        preview: TakingPreview {
            id: preview

            project: root.security.project
            active: root.visible
        }
    }
    Field {
        label: qsTr("Reason (optional)")

        Input {
            id: reason

            onAccepted: root.submit()
        }
    }
}
