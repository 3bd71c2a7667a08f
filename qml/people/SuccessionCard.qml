import QtQuick
import Deaddrop

Card {
    id: root

    required property Project project

    RootSuccession {
        id: succession

        project: root.project
        active: root.visible
    }
    SettingRow {
        objectName: "successor"
        title: succession.name === "" ? qsTr("The founder has no successor") : qsTr("%1 is the founder's successor").arg(succession.name)
        text: qsTr("A successor can take over if the founder's key is lost or leaks. The founder names one from among the other owners, so invite a second owner first if there is none.")

        AppButton {
            objectName: "name successor"
            visible: succession.candidates.length > 0
            text: succession.name === "" ? qsTr("Name one…") : qsTr("Change…")
            onClicked: {
                candidate.current = succession.key;
                namer.open();
            }
        }
        AppButton {
            objectName: "take over"
            visible: succession.mayTakeOver
            text: qsTr("Take over…")
            onClicked: {
                cutOff.current = "none";
                taking.ofTakeOver("");
                taker.open();
            }
        }
    }
    FormDialog {
        id: namer

        title: qsTr("Name a successor")
        explanation: qsTr("That owner can take the founder's place at any time, without asking you, and your key is then revoked.")
        confirm: qsTr("Name the successor")
        write: succession.naming
        acceptable: candidate.current !== ""
        onSubmitted: succession.appoint(candidate.current)

        Picker {
            id: candidate

            objectName: "candidate"
            options: succession.candidates
            fallback: qsTr("Choose an owner")
            onPicked: id => candidate.current = id
        }
    }
    FormDialog {
        id: taker

        title: qsTr("Take over from the founder")
        explanation: qsTr("This cannot be undone. The founder's key is revoked, and every machine follows yours when it next syncs.")
        confirm: qsTr("Take over")
        destructive: true
        write: succession.takingOver
        acceptable: taking.isKnown
        onSubmitted: succession.takeOver(cutOff.since)

        CutOffPicker {
            id: cutOff

            onSinceChanged: taking.ofTakeOver(cutOff.since)
        }
        TakenLines {
            nothing: qsTr("Nothing comes off the board.")
            preview: TakingPreview {
                id: taking

                project: root.project
                active: taker.visible
            }
        }
    }
}
