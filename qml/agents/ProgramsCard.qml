pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The sandbox engine and the clients, and what is missing.
Card {
    id: root

    // The person may have been away to install something.
    readonly property bool isInFront: root.visible && Window.active

    spacing: Theme.gap
    onIsInFrontChanged: programs.look()
    Component.onCompleted: programs.look()

    Repeater {
        model: InstalledPrograms {
            id: programs
        }

        RowLayout {
            id: program

            required property string key
            required property bool installed
            required property string detail

            objectName: "program " + program.key
            Layout.minimumHeight: Theme.scaled(24)
            spacing: Theme.gap

            PlainLabel {
                Layout.preferredWidth: Theme.scaled(130)
                text: program.key
            }
            Badge {
                Layout.preferredWidth: Theme.scaled(96)
                iconName: program.installed ? "check" : "minus"
                text: program.installed ? qsTr("Installed") : qsTr("Missing")
                ink: program.installed ? Theme.success : Theme.textMuted

                Spacer {}
            }
            Paragraph {
                text: Format.plain(program.detail)
                font: Theme.meta
                color: Theme.textMuted
                lineHeight: 1
            }
        }
    }
}
