pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// One section of the graph's answers.
ColumnLayout {
    id: root

    required property string title
    required property list<graphAnswer> answers
    // What to say if there are no answers.
    required property string none

    signal nodePicked(node: graphNode)

    spacing: 0

    SectionTitle {
        Layout.margins: Theme.gap
        Layout.topMargin: Theme.small
        text: root.title
    }
    Paragraph {
        Layout.leftMargin: Theme.gap
        visible: root.answers.length === 0
        text: root.none
        font: Theme.meta
    }
    Repeater {
        model: root.answers

        RowButton {
            id: entry

            required property graphAnswer modelData

            objectName: "answer " + entry.text
            text: entry.modelData.node.title
            onClicked: root.nodePicked(entry.modelData.node)

            PlainLabel {
                Layout.fillWidth: true
                text: Format.line(entry.text)
            }
            Caption {
                text: entry.modelData.count > 0 ? entry.modelData.count : ""
            }
        }
    }
}
