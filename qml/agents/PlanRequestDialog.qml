import QtQuick
import Deaddrop

FormDialog {
    id: root

    required property Project project

    title: qsTr("Ask the gatekeeper for a plan")
    explanation: qsTr("This files an issue that is assigned to the gatekeeper. Agents can read it, but no work starts until you approve the plan.")
    confirm: qsTr("Ask")
    write: form.asking
    acceptable: goal.text.trim() !== ""
    onSubmitted: form.ask(goal.text, details.text)
    onOpened: goal.forceActiveFocus()

    PlanRequestForm {
        id: form

        project: root.project
    }
    Connections {
        function onFinished(): void {
            goal.clear();
            details.text = "";
        }

        target: form.asking
    }
    Labelled {
        label: qsTr("What you want")

        Input {
            id: goal

            objectName: "plan goal"
            Accessible.name: qsTr("What you want")
            onAccepted: root.submit()
        }
    }
    Labelled {
        label: qsTr("Details")

        TextBox {
            id: details

            lines: 5
            placeholderText: qsTr("It cannot read your code, so say what it needs to know.")
            onSubmitted: root.submit()
        }
    }
}
