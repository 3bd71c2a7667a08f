pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The verbs of one relay, which depend on its kind.
ColumnLayout {
    id: root

    // These are the card's.
    required property string kind
    required property var choices
    required property bool isAboutMany
    required property bool anyDone
    required property bool silent
    required property bool mismatch
    required property bool overrides
    required property bool editable
    required property bool askable
    // Whether nothing about it should give a person pause.
    required property bool isCalm
    readonly property bool isResult: root.kind === "result"
    readonly property bool isQuestion: root.kind === "question"
    readonly property bool isWork: root.kind === "plan" || root.kind === "order"

    signal answered(answer: string, about: string)

    spacing: Theme.gap

    Flow {
        Layout.fillWidth: true
        visible: root.isQuestion && root.choices.length > 0
        spacing: Theme.gap

        Repeater {
            model: root.isQuestion ? root.choices : []

            AppButton {
                required property string modelData
                required property int index

                objectName: "choice " + (index + 1)
                text: (index + 1) + ". " + Format.shortened(modelData, 60)
                tip: qsTr("Answer with this, as your own words")
                onClicked: root.answered("choice", String(index + 1))
            }
        }
    }
    RowLayout {
        spacing: Theme.gap

        AppButton {
            objectName: "accept"
            visible: root.isResult
            text: root.overrides ? qsTr("Override…") : !root.anyDone ? qsTr("Close the order") : root.isAboutMany ? qsTr("Accept what is done") : qsTr("Accept")
            iconName: "check"
            tip: qsTr("Close it, and pass the result and its note to the gatekeeper (A)")
            primary: root.isCalm && root.anyDone
            onClicked: root.answered("accept", "")
        }
        AppButton {
            objectName: "request changes"
            visible: root.isResult && !root.isAboutMany
            text: qsTr("Request changes…")
            tip: qsTr("Return it to its agent, with your words (B)")
            primary: !root.anyDone
            onClicked: root.answered("send back", "")
        }
        AppButton {
            objectName: "answer"
            visible: root.isQuestion
            text: qsTr("Answer…")
            iconName: "comment"
            tip: qsTr("Reply, and wake the agent (A)")
            primary: true
            onClicked: root.answered("answer", "")
        }
        AppButton {
            objectName: "approve"
            visible: !root.isResult && !root.isQuestion
            text: root.mismatch ? qsTr("Keep the board's") : root.silent ? qsTr("Release the order") : root.overrides ? qsTr("Override…") : root.kind === "proposal" ? qsTr("Take the change") : qsTr("Approve")
            iconName: "check"
            tip: qsTr("Approve (A)")
            primary: root.isCalm
            onClicked: root.answered("approve", "")
        }
        AppButton {
            objectName: "approve and run"
            visible: root.isWork
            text: qsTr("Approve and let it run…")
            iconName: "play"
            onClicked: root.answered("run", "")
        }
        AppButton {
            objectName: "reject"
            text: root.mismatch ? qsTr("Keep the gatekeeper's") : root.silent ? qsTr("Keep waiting") : root.kind === "proposal" ? qsTr("Restore the order…") : qsTr("Reject…")
            tip: qsTr("Reject (R)")
            ink: root.silent ? Theme.text : Theme.danger
            onClicked: root.answered("reject", "")
        }
        Spacer {}
        AppButton {
            objectName: "edit"
            visible: root.editable
            quiet: true
            text: qsTr("Edit and approve…")
            iconName: "edit"
            tip: qsTr("Send your wording instead (E)")
            onClicked: root.answered("edit", "")
        }
        AppButton {
            objectName: "ask"
            visible: root.askable
            quiet: true
            text: qsTr("Ask…")
            iconName: "comment"
            tip: qsTr("Comment, and leave this waiting (Q)")
            onClicked: root.answered("ask", "")
        }
        MenuButton {
            objectName: "more verbs"
            visible: root.isResult || root.isQuestion
            tip: qsTr("Other ways to decide")
            options: Options.of(root.isResult ? ["accept without note", qsTr("Accept without the note"), "approve", qsTr("Only tell the gatekeeper")] : ["approve", qsTr("Pass it to the gatekeeper")])
            onPicked: id => root.answered(id, "")
        }
    }
}
