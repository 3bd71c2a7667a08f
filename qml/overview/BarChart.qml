pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// Bars, each a stack of figures `{value, refs}`. Every figure leads to its issues.
Card {
    id: root

    required property string title
    required property var bars
    required property var inks
    property var names: []
    property var total: null
    property bool inHours: false
    property bool labelsEach: false
    readonly property real highest: root.bars.reduce((most, bar) => Math.max(most, root.sum(bar.parts, bar.parts.length)), 0) || 1

    signal picked(title: string, refs: string)

    function sum(parts: var, count: int): real {
        return parts.slice(0, count).reduce((sum, part) => sum + part.value, 0);
    }

    function spelled(figure: var): string {
        return !root.inHours ? String(figure.value) : figure.refs === "" ? "–" : Format.duration(figure.value * 3600);
    }

    padding: Theme.padding
    spacing: Theme.small

    RowLayout {
        spacing: Theme.padding

        Caption {
            Layout.fillWidth: true
            text: root.title
            color: Theme.textSecondary
        }
        Repeater {
            model: root.names

            Badge {
                required property string modelData
                required property int index

                iconName: "board"
                text: modelData
                ink: root.inks[index]
            }
        }
    }
    RowButton {
        objectName: "total"
        visible: root.total !== null
        horizontalPadding: 0
        text: root.title + " " + figure.text
        onClicked: root.picked(root.title, root.total.refs)

        PlainLabel {
            id: figure

            text: root.total ? root.spelled(root.total) : ""
            font: Theme.title
        }
    }
    Item {
        id: plot

        Layout.fillWidth: true
        Layout.preferredHeight: Theme.scaled(root.total ? 64 : 120)

        Repeater {
            model: root.bars.length * root.inks.length

            AbstractButton {
                id: part

                required property int index
                readonly property int place: Math.floor(part.index / root.inks.length)
                readonly property int tier: part.index % root.inks.length
                readonly property var parts: root.bars[part.place]?.parts ?? []
                readonly property var figure: part.parts[part.tier]
                readonly property string label: (root.names[part.tier] ?? root.title) + ", " + root.bars[part.place]?.label

                visible: Boolean(part.figure?.refs)
                x: part.place * plot.width / root.bars.length
                y: plot.height - part.height - plot.height * root.sum(part.parts, part.tier) / root.highest
                width: Math.max(1, plot.width / root.bars.length - (root.bars.length > 40 ? 1 : 2))
                height: Math.max(2, plot.height * (part.figure?.value ?? 0) / root.highest)
                text: part.figure ? part.label + ": " + root.spelled(part.figure) : ""
                hoverEnabled: true
                focusPolicy: Qt.NoFocus
                onClicked: root.picked(part.label, part.figure.refs)

                background: Rectangle {
                    color: part.hovered ? Qt.darker(root.inks[part.tier], 1.2) : root.inks[part.tier]
                }

                Tip {
                    visible: part.hovered
                    text: part.text
                }
            }
        }
        Divider {
            anchors.top: parent.bottom
            width: parent.width
        }
    }
    Row {
        Layout.minimumHeight: Theme.margin
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true

        Repeater {
            id: labels

            model: root.labelsEach ? root.bars : root.bars.filter((bar, index) => index === 0 || index === root.bars.length - 1)

            Caption {
                required property var modelData
                required property int index

                width: plot.width / labels.count
                text: modelData.label
                font: Theme.caption
                horizontalAlignment: root.labelsEach ? Text.AlignHCenter : index === 0 ? Text.AlignLeft : Text.AlignRight
            }
        }
    }
}
