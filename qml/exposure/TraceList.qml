pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Who a text was released to, by whom, and when.
ColumnLayout {
    id: root

    required property Project project
    required property string text
    signal quarantineRequested(hash: string)

    spacing: Theme.gap

    TextTrace {
        id: trace

        project: root.project
        active: root.visible
        text: root.text
    }
    Callout {
        iconName: "search"
        ink: Theme.textMuted
        text: trace.isNowhere ? qsTr("That text is nowhere in the project.") : ""
    }
    Repeater {
        model: trace.places

        Card {
            id: card

            required property string hash
            required property string excerpt
            required property string what
            required property string author
            required property string issue
            required property string releases
            required property bool mayQuarantine

            objectName: "trace"
            spacing: Theme.gap

            SettingRow {
                title: card.excerpt
                text: qsTr("%1 by %2").arg(card.what).arg(card.author) + (card.issue ? "  ·  " + card.issue : "")

                AppButton {
                    objectName: "quarantine line"
                    visible: card.mayQuarantine
                    text: qsTr("Quarantine…")
                    onClicked: root.quarantineRequested(card.hash)
                }
            }
            Paragraph {
                objectName: "releases"
                text: Format.plain(card.releases)
            }
        }
    }
}
