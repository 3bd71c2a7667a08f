pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// Shows an existing board's whole content, and clears exactly that as the baseline.
FormDialog {
    id: root

    property var preview: ({})
    readonly property var issues: root.preview.issues ?? []

    function show(): void {
        root.preview = {};
        root.open();
        previewer.run({
            preview: true
        });
    }

    width: Math.min(Theme.columnWidth, parent.width - Theme.page)
    title: qsTr("Protect this board")
    explanation: qsTr("You become its root. Everything below is cleared for the gatekeeper as it stands, whoever wrote it; from then on, only what a person approves is. Epiq keeps working on the board.")
    confirm: qsTr("Protect, and clear %1 issues").arg(root.issues.length)
    operation: "init"
    acceptable: root.preview.baseline !== undefined
    args: ({
            baseline: root.preview.baseline
        })
    Connections {
        function onRefused(): void {
            root.show();
        }

        target: root.write
    }

    Task {
        id: previewer

        operation: "init"
        onSucceeded: reply => root.preview = reply
    }
    Callout {
        text: previewer.busy ? qsTr("Reading the board…") : previewer.problem.text
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(64))
        margin: 0

        Paragraph {
            font: Theme.meta
            text: Format.plain((root.preview.settings ?? []).map(item => item.description ? item.name + " (" + item.description + ")" : item.name).join("  ·  "))
        }
    }
    ListView {
        id: list

        objectName: "baseline"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(Theme.scaled(380), root.parent.height * 0.4)
        model: root.issues.length
        spacing: Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        delegate: Card {
            id: card

            required property int index
            readonly property var issue: root.issues[card.index] ?? {}

            width: list.width - Theme.padding
            padding: Theme.padding

            SettingRow {
                title: card.issue.title ?? ""
                text: [card.issue.description].concat((card.issue.comments ?? []).map(comment => comment.author + ": " + comment.body)).filter(Boolean).join("\n")

                Caption {
                    Layout.alignment: Qt.AlignTop
                    Layout.maximumWidth: Theme.scaled(120)
                    text: Format.plain(card.issue.lane ?? "")
                }
            }
        }
    }
}
