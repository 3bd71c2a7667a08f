pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

// A menu of options. Those that are `ticked`, and the `current` one, have a tick.
Menu {
    id: root

    required property list<choice> options
    property string current

    signal picked(id: string)

    // Opens it at a point in the window, as for a right click.
    function openAt(at: point): void {
        const here = root.parent.mapFromItem(null, at.x, at.y);
        root.popup(here.x, here.y);
    }

    // A menu closes itself only if the item outlives the choice, which it does not if the options change.
    function pick(id: string): void {
        root.picked(id);
        root.close();
    }

    y: root.parent ? root.parent.height + Theme.small : 0
    margins: Theme.gap
    padding: Theme.small

    background: Surface {
        implicitWidth: Math.max(Theme.scaled(200), Math.min(Theme.scaled(420), metrics.advanceWidth + Theme.scaled(80)))
        color: Theme.overlay
    }

    TextMetrics {
        id: metrics

        font: Theme.body
        text: root.visible ? Options.longestTitle(root.options) : ""
    }
    // Made only while it is open, since most menus never are.
    Repeater {
        model: root.visible ? root.options : []

        MenuItem {
            id: item

            required property choice modelData

            objectName: "option " + item.text
            text: Format.line(item.modelData.title)
            implicitHeight: Theme.controlHeight
            padding: 0
            horizontalPadding: Theme.gap
            onTriggered: root.pick(item.modelData.id)

            contentItem: PlainLabel {
                rightPadding: Theme.section
                text: item.text

                Caption {
                    anchors.right: parent.right
                    height: parent.height
                    text: Format.keys(item.modelData.keys)
                }
            }
            indicator: Icon {
                x: item.mirrored ? Theme.gap : item.width - width - Theme.gap
                y: (item.height - height) / 2
                name: item.modelData.opensMenu ? "chevron-right" : item.modelData.ticked || item.modelData.id === root.current ? "check" : ""
                color: item.modelData.opensMenu ? Theme.textMuted : Theme.accent
            }
            background: Rectangle {
                radius: Theme.chipRadius
                color: item.highlighted ? Theme.hover : "transparent"
            }
        }
    }
}
