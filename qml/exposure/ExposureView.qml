pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    readonly property ProjectStatus status: root.navigation.status
    readonly property bool tracing: search.text.trim() !== ""

    function declare(who: participant): void {
        declarer.who = who;
        secrets.ticked = who.privateData;
        wayOut.ticked = who.wayOut;
        declarer.open();
    }

    ExposureZones {
        id: zones

        project: root.navigation.project
        active: root.visible
    }
    QuarantineForm {
        id: quarantine

        project: root.navigation.project
        active: quarantiner.visible
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Who sees what")

            Spacer {}
            Input {
                id: search

                objectName: "trace input"
                Layout.maximumWidth: Theme.scaled(320)
                placeholderText: qsTr("Who was given this text?")
                Keys.onEscapePressed: search.clear()
            }
        }
        ScrollColumn {
            visible: root.tracing
            margin: Theme.margin

            TraceList {
                project: root.navigation.project
                text: search.text
                onQuarantineRequested: hash => quarantine.chooseLines([hash])
            }
        }
        ScrollColumn {
            visible: !root.tracing
            margin: Theme.margin
            spacing: Theme.gap

            Repeater {
                model: zones.warnings

                Callout {
                    required property string modelData

                    objectName: "exposure warning"
                    text: modelData
                    ink: Theme.danger
                    action: modelData === zones.unlockedKey ? qsTr("Set a passphrase") : ""
                    onTriggered: root.navigation.show(Navigation.People)
                }
            }
            Callout {
                iconName: "shield"
                ink: root.status.isProtected ? Theme.success : Theme.warning
                text: !root.status.isProtected ? qsTr("There is no gate until the board is protected and this machine has joined it.") : zones.isSafe ? qsTr("Going by what has been declared, no agent could be talked into sending private data out without a person seeing it first.") : ""
            }
            Zone {
                title: qsTr("Behind the gate")
                text: zones.gatekeepers.count > 0 ? qsTr("The gatekeeper, on the host.") : qsTr("There is no gatekeeper yet. An owner adds one under People.")
                participants: zones.gatekeepers
                onDeclareRequested: who => root.declare(who)
            }
            Passage {
                gated: true
                leaks: zones.approvesStatus
                down: qsTr("Its drafts wait in your inbox")
                up: leaks ? qsTr("What you approve, and status changes unseen") : qsTr("Only what you approve")
            }
            Zone {
                title: qsTr("The gate")
                text: qsTr("People, who read everything and decide what passes.")
                participants: zones.people
                border.color: Theme.success
                onDeclareRequested: who => root.declare(who)
            }
            Passage {
                gated: true
                down: qsTr("Approved orders")
                up: qsTr("Reports wait in the inbox")
            }
            Zone {
                objectName: "repository zone"
                title: qsTr("The workflow repository")
                text: qsTr("Anyone who can push can write here, and anyone who can fetch reads all of it.")
            }
            Passage {
                gated: false
                down: qsTr("Everything, with no gate")
                up: qsTr("Anything, with no gate")
            }
            Zone {
                title: qsTr("Sandboxes")
                text: qsTr("Agents and auditors. Each reaches every other through the repository.")
                participants: zones.sandboxed
                onDeclareRequested: who => root.declare(who)
            }
        }
    }
    QuarantineDialog {
        id: quarantiner

        form: quarantine

        mayPurge: root.navigation.status.isOwner    }
    FormDialog {
        id: declarer

        property participant who

        title: qsTr("What %1 holds and can reach").arg(declarer.who.name)
        explanation: qsTr("Deaddrop cannot check this. A “yes” from the participant itself or from an owner counts.")
        confirm: qsTr("Declare")
        write: zones.declaring
        onSubmitted: zones.declare(declarer.who.key, secrets.ticked, wayOut.ticked)

        Tick {
            id: secrets

            objectName: "holds secrets"
            text: qsTr("It can read private data, such as credentials or customers' records")
            onClicked: secrets.ticked = !secrets.ticked
        }
        Tick {
            id: wayOut

            objectName: "has a way out"
            text: qsTr("It can send data somewhere other than the project's repositories")
            onClicked: wayOut.ticked = !wayOut.ticked
        }
    }
}
