pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// Shows an existing board's whole content, and clears exactly that as the baseline.
FormDialog {
    id: root

    required property Project project
    signal boardProtected

    function show(): void {
        form.preview();
        root.open();
    }

    width: Math.min(Theme.columnWidth, parent.width - Theme.page)
    title: qsTr("Protect this board")
    explanation: qsTr("You become its founder and first owner. The gatekeeper can read everything below as it stands, whoever wrote it; from then on, only what a person approves. Epiq keeps working on the board.")
    confirm: qsTr("Protect, and approve %1 issues").arg(form.issues.count)
    write: form.protecting
    acceptable: form.hasPreview
    onSubmitted: form.protect()

    ProtectForm {
        id: form

        project: root.project
    }
    Connections {
        function onFinished(): void {
            root.boardProtected();
        }

        target: form.protecting
    }
    Callout {
        text: form.previewing.busy ? qsTr("Reading the board…") : form.previewing.problem.text
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(64))
        margin: 0

        Paragraph {
            font: Theme.meta
            text: Format.plain(form.settings)
        }
    }
    ListView {
        id: list

        objectName: "baseline"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(Theme.scaled(380), root.parent.height * 0.4)
        model: form.issues
        spacing: Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        delegate: Card {
            id: card

            required property string title
            required property string body
            required property string lane

            width: list.width - Theme.padding
            padding: Theme.padding

            SettingRow {
                title: card.title
                text: card.body

                Caption {
                    Layout.alignment: Qt.AlignTop
                    Layout.maximumWidth: Theme.scaled(120)
                    text: Format.plain(card.lane)
                }
            }
        }
    }
}
