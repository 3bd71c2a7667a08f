pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Deaddrop

// Lists what has not left this machine, so that a write which the server refuses can be taken back.
FormDialog {
    id: root

    required property Project project
    property unpublishedWrite chosen

    title: qsTr("Unpublished writes")
    explanation: unpublished.writes.length === 0 ? qsTr("No write is waiting to be published.") : qsTr("These have not left this machine. If the server refuses one, it holds back the rest until you discard or reword it.")
    confirm: ""

    UnpublishedWrites {
        id: unpublished

        project: root.project
        active: root.visible
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(320))
        visible: unpublished.writes.length > 0
        margin: 0

        Repeater {
            model: unpublished.writes

            SettingRow {
                id: row

                required property unpublishedWrite modelData

                objectName: "write " + row.modelData.text
                title: (row.modelData.issue + "  " + row.modelData.what).trim()
                text: Format.shortened(row.modelData.text, 160)

                Badge {
                    visible: row.modelData.looksSecret
                    iconName: "alert"
                    ink: Theme.danger
                    text: qsTr("Secret?")
                }
                Caption {
                    visible: !row.modelData.isOwn
                    text: qsTr("by %1").arg(Format.plain(row.modelData.signer))
                }
                AppButton {
                    objectName: "reword"
                    visible: row.modelData.isOwn && row.modelData.text !== ""
                    quiet: true
                    text: qsTr("Reword…")
                    onClicked: {
                        root.chosen = row.modelData;
                        wording.text = row.modelData.text;
                        reworder.open();
                        wording.edit();
                    }
                }
                AppButton {
                    objectName: "discard"
                    visible: row.modelData.isOwn
                    quiet: true
                    ink: Theme.danger
                    text: qsTr("Discard…")
                    onClicked: {
                        root.chosen = row.modelData;
                        discarder.open();
                    }
                }
            }
        }
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(140))
        visible: reason.text !== ""
        margin: 0

        CopyBox {
            id: reason

            objectName: "refusal"
            text: root.project.sync.problem.text
        }
    }
    FormDialog {
        id: reworder

        title: qsTr("Reword this write")
        explanation: qsTr("The old text is erased, and is never published.")
        confirm: qsTr("Reword")
        write: unpublished.changing
        onSubmitted: unpublished.reword(root.chosen.id, wording.text)
        onClosed: wording.text = ""

        Field {
            label: qsTr("The new text")

            TextBox {
                id: wording

                objectName: "new wording"
                onSubmitted: reworder.submit()
            }
        }
    }
    FormDialog {
        id: discarder

        title: qsTr("Discard this write")
        explanation: qsTr("It is erased for good, with your later unpublished changes to anything that it created.")
        confirm: qsTr("Discard")
        destructive: true
        write: unpublished.changing
        onSubmitted: unpublished.discard(root.chosen.id)

        Callout {
            iconName: "trash"
            text: (root.chosen.issue + "  " + root.chosen.what + "\n" + Format.shortened(root.chosen.text, 160)).trim()
        }
    }
}
