pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property ProjectStatus status
    readonly property var participants: query.fields.participants ?? []
    readonly property var warnings: query.fields.warnings ?? []
    readonly property bool tracing: search.text.trim() !== ""

    function declare(participant: var): void {
        declarer.participant = participant;
        secrets.ticked = participant.privateData;
        wayOut.ticked = participant.wayOut;
        declarer.open();
    }

    LiveQuery {
        id: query

        operation: "exposure show"
        active: root.visible
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Exposure")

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
                text: search.text.trim()
                mayDecide: root.status.mayDecide
                onQuarantineRequested: hashes => quarantiner.takeLines(hashes)
            }
        }
        ScrollColumn {
            visible: !root.tracing
            margin: Theme.margin
            spacing: Theme.gap

            Repeater {
                model: root.warnings

                Callout {
                    required property var modelData

                    objectName: "exposure warning"
                    text: modelData.message
                    ink: Theme.danger
                }
            }
            Callout {
                iconName: "shield"
                ink: root.status.isProtected ? Theme.success : Theme.warning
                text: !root.status.isProtected ? qsTr("There is no gate until the board is protected and this machine has confirmed its root.") : query.loaded && root.warnings.length === 0 ? qsTr("As declared, private data, a way out and untrusted input meet nowhere without a person in between.") : ""
            }
            Zone {
                title: qsTr("Behind the gate")
                text: participants.length > 0 ? qsTr("The gatekeeper, on the host.") : qsTr("There is no gatekeeper yet. An owner adds one under People.")
                participants: root.participants.filter(one => one.role === "gatekeeper")
                isOwner: root.status.isOwner
                onDeclareRequested: participant => root.declare(participant)
            }
            Passage {
                gated: true
                leaks: query.fields.autoStatus ?? false
                down: qsTr("Drafts wait in the outbox")
                up: leaks ? qsTr("Approved relays, and status changes unseen") : qsTr("Approved relays only")
            }
            Zone {
                title: qsTr("The gate")
                text: qsTr("People, who read everything and decide what passes.")
                participants: root.participants.filter(one => Roles.isPerson(one.role))
                isOwner: root.status.isOwner
                border.color: Theme.success
                onDeclareRequested: participant => root.declare(participant)
            }
            Passage {
                gated: true
                down: qsTr("Approved orders")
                up: qsTr("Reports wait in the inbox")
            }
            Zone {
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
                participants: root.participants.filter(one => one.role === "agent" || one.role === "auditor")
                isOwner: root.status.isOwner
                onDeclareRequested: participant => root.declare(participant)
            }
        }
    }
    QuarantineDialog {
        id: quarantiner
    }
    FormDialog {
        id: declarer

        property var participant: ({})

        title: qsTr("What %1 holds and can reach").arg(declarer.participant.name ?? "")
        explanation: qsTr("Deaddrop cannot check this. A “yes” from the participant itself or from an owner counts.")
        confirm: qsTr("Declare")
        operation: "exposure declare"
        args: ({
                "for": declarer.participant.key,
                secrets: secrets.ticked ? "yes" : "no",
                "way-out": wayOut.ticked ? "yes" : "no"
            })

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
