pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The panel's part on an issue as an order: its criteria and result, and making it one or letting it run.
ColumnLayout {
    id: root

    required property Navigation navigation
    required property ShownIssue issue
    readonly property issueDetails details: root.issue.details
    readonly property bool mayAct: root.navigation.editable && root.navigation.status.mayDecide && !root.details.closed

    visible: root.issue.criteria.length > 0 || root.details.result !== "" || root.details.runningUntil !== "" || root.mayAct && (root.details.isOrder || root.details.isAdoptable)
    spacing: Theme.gap

    OrderEditor {
        id: editor

        project: root.navigation.project
        issue: root.details.id
        onPreviewed: adopter.open()
    }
    RowLayout {
        visible: root.issue.criteria.length > 0 || root.details.result !== ""

        SectionTitle {
            Layout.topMargin: 0
            text: root.issue.criteria.length > 0 ? qsTr("Criteria") : qsTr("Result")
        }
        Badge {
            objectName: "result"
            visible: root.details.result !== ""
            iconName: root.details.result === "done" ? "check" : "alert"
            text: Format.progress(root.details.result)
            ink: root.details.result === "done" ? Theme.success : Theme.danger
            tip: qsTr("This is the agent's word. Nothing has checked it.")
        }
    }
    Repeater {
        model: root.issue.criteria

        CriterionRow {
            required property criterion modelData

            text: modelData.text
            isAnswered: root.details.result !== ""
            isMet: modelData.isMet
        }
    }
    UsageLine {
        usage: root.details.usage
    }
    Callout {
        objectName: "running"
        iconName: "play"
        ink: Theme.linked
        text: root.details.runningUntil === "" ? "" : qsTr("Running without you until %1.").arg(Format.moment(root.details.runningUntil))
        action: root.mayAct ? qsTr("Stop the plan") : ""
        onTriggered: editor.stop()
    }
    Callout {
        objectName: "no order"
        iconName: "robot"
        ink: Theme.textMuted
        text: root.mayAct && root.details.isAdoptable ? qsTr("No agent is given this until you make it an order.") : ""
        action: qsTr("Make it an order…")
        onTriggered: editor.previewAdoption()
    }
    AppButton {
        objectName: "let it run"
        Layout.leftMargin: -Theme.gap
        visible: root.mayAct && root.details.isOrder && root.details.runningUntil === "" && root.details.result === ""
        quiet: true
        iconName: "play"
        text: qsTr("Let it run…")
        onClicked: runner.open()
    }
    AppButton {
        objectName: "send back"
        Layout.leftMargin: -Theme.gap
        visible: root.mayAct && root.details.result !== ""
        quiet: true
        iconName: "undo"
        text: qsTr("Request changes…")
        onClicked: {
            returner.open();
            changes.edit();
        }
    }
    FormDialog {
        id: adopter

        title: qsTr("Make this an order")
        explanation: qsTr("Agents will take this text as your instruction, and the gatekeeper will read it. Its comments go on waiting.")
        confirm: qsTr("Make it an order")
        write: editor.write
        acceptable: adopted.hasBeenRead
        onAboutToShow: {
            adopted.contentY = 0;
            adopted.reachedEnd = false;
        }
        onSubmitted: editor.adopt()

        ScrollColumn {
            id: adopted

            property bool reachedEnd: false
            readonly property bool hasBeenRead: adopted.reachedEnd || adopted.contentHeight <= adopted.height + 1

            Layout.preferredHeight: Math.min(adopted.contentHeight, Theme.scaled(340))
            margin: 0
            onContentYChanged: adopted.reachedEnd = adopted.reachedEnd || adopted.contentY + adopted.height >= adopted.contentHeight - Theme.gap

            Prose {
                objectName: "adopted text"
                Layout.fillWidth: true
                words: editor.adoptedText
            }
        }
        Caption {
            visible: !adopted.hasBeenRead
            text: qsTr("Read to the end first.")
        }
        Callout {
            text: editor.adoptedAlarms
            ink: Theme.danger
        }
    }
    FormDialog {
        id: runner

        title: qsTr("Let this order run")
        confirm: qsTr("Let it run")
        write: editor.write
        onSubmitted: editor.letRun(terms.until)

        RunTerms {
            id: terms
        }
    }
    FormDialog {
        id: returner

        title: qsTr("Request changes")
        explanation: qsTr("Your words go on the order, which returns to the same agent first.")
        confirm: qsTr("Send back")
        write: editor.write
        acceptable: changes.text.trim() !== ""
        onSubmitted: editor.sendBack(changes.text)

        Field {
            label: qsTr("What should change")

            TextBox {
                id: changes

                objectName: "changes input"
                onSubmitted: returner.submit()
            }
        }
    }
}
