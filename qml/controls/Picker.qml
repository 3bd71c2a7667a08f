pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

// A choice among `{id, title}` options. The choice belongs to the owner: picking only asks for it.
AppButton {
    id: root

    required property var options
    property string current
    property string fallback
    signal picked(id: string)

    text: Format.plain(root.options.find(option => option.id === root.current)?.title ?? root.fallback).slice(0, 40)
    iconName: "chevron"
    LayoutMirroring.enabled: true
    LayoutMirroring.childrenInherit: true
    Accessible.role: Accessible.ComboBox
    onClicked: menu.open()

    Menu {
        id: menu

        y: root.height + Theme.small
        margins: Theme.gap
        padding: Theme.small
        background: Surface {
            implicitWidth: Math.max(root.width, Theme.scaled(200))
            color: Theme.overlay
        }

        Repeater {
            model: root.options

            MenuItem {
                id: item

                required property var modelData

                objectName: "option " + item.text
                text: Format.plain(item.modelData.title)
                implicitHeight: Theme.controlHeight
                onTriggered: root.picked(item.modelData.id)
                contentItem: PlainLabel {
                    text: item.text
                    font: item.modelData.id === root.current ? Theme.strong : Theme.body
                    color: item.modelData.id === root.current ? Theme.accent : Theme.text
                }
                background: Rectangle {
                    radius: Theme.chipRadius
                    color: item.highlighted ? Theme.hover : "transparent"
                }
            }
        }
    }
}
