pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Deaddrop

// Every command, board, project and issue, by typing.
Popup {
    id: root

    required property Navigation navigation
    property int highlighted: 0

    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: Math.round(parent.height / 8)
    width: Math.min(Theme.scaled(620), parent.width - Theme.page)
    padding: Theme.gap
    modal: true
    focus: true
    onAboutToShow: {
        input.clear();
        input.forceActiveFocus();
    }

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Surface {
        color: Theme.overlay
        radius: Theme.dialogRadius
    }

    ColumnLayout {
        width: root.availableWidth
        spacing: Theme.tiny
        LayoutMirroring.enabled: Theme.mirrored
        LayoutMirroring.childrenInherit: true

        PaletteSearch {
            id: search

            project: root.navigation.project
            navigation: root.navigation
            active: root.visible
            text: input.text
            onPicked: root.close()
        }
        Input {
            id: input

            objectName: "palette input"
            Layout.bottomMargin: Theme.small
            implicitHeight: Theme.rowHeight
            font: Theme.prose
            placeholderText: qsTr("Type a command, a project, or an issue's words or ref")
            onTextChanged: root.highlighted = 0
            onAccepted: search.pick(root.highlighted)
            Keys.onDownPressed: root.highlighted = Math.min(root.highlighted + 1, search.matches.length - 1)
            Keys.onUpPressed: root.highlighted = Math.max(root.highlighted - 1, 0)
        }
        Repeater {
            model: search.matches

            RowButton {
                id: match

                required property paletteMatch modelData
                required property int index

                objectName: "match " + match.text
                text: match.modelData.title
                current: root.highlighted === match.index
                focusPolicy: Qt.NoFocus
                onClicked: search.pick(match.index)

                Caption {
                    Layout.preferredWidth: Theme.scaled(84)
                    text: Format.plain(match.modelData.heading)
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: Format.line(match.text)
                }
                Caption {
                    text: Format.line(match.modelData.remark)
                }
            }
        }
        Caption {
            Layout.margins: Theme.gap
            visible: search.matches.length === 0
            text: qsTr("Nothing matches.")
        }
    }
}
