pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// Bars, each a stack of figures. Every figure leads to its issues.
Card {
    id: root

    required property string title
    required property ChartModel chart
    // The colour of each tier from the bottom, and its name if there are several.
    required property list<color> inks
    property list<string> names

    signal picked(title: string, refs: string)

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
        visible: root.chart.total !== ""
        horizontalPadding: 0
        text: root.title + " " + figure.text
        onClicked: root.picked(root.title, root.chart.totalRefs)

        PlainLabel {
            id: figure

            text: root.chart.total
            font: Theme.title
        }
    }
    Item {
        id: plot

        readonly property real barWidth: plot.width / Math.max(1, root.chart.barCount)

        Layout.fillWidth: true
        Layout.preferredHeight: Theme.scaled(root.chart.total !== "" ? 64 : 120)

        Repeater {
            model: root.chart

            AbstractButton {
                id: part

                required property int place
                required property int tier
                required property real base
                required property real share
                required property string label
                required property string amount
                required property string refs
                readonly property string title: (root.names[part.tier] ?? root.title) + ", " + part.label

                x: part.place * plot.barWidth
                y: plot.height - part.height - plot.height * part.base
                width: Math.max(1, plot.barWidth - (root.chart.barCount > 40 ? 1 : 2))
                height: Math.max(2, plot.height * part.share)
                text: part.title + ": " + part.amount
                hoverEnabled: true
                focusPolicy: Qt.NoFocus
                onClicked: root.picked(part.title, part.refs)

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
    // A Row would keep the card from shrinking below its labels' present width.
    Item {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.margin
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true

        Repeater {
            id: labels

            model: root.chart.labels

            Caption {
                required property string modelData
                required property int index

                x: index * width
                width: plot.width / labels.count
                text: modelData
                font: Theme.caption
                horizontalAlignment: root.chart.labelsEach ? Text.AlignHCenter : index === 0 ? Text.AlignLeft : Text.AlignRight
            }
        }
    }
}
