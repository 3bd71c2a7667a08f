pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property var summary
    readonly property var sections: [
        {
            title: qsTr("Holding up the most"),
            nodes: root.summary.blockers ?? [],
            none: qsTr("Nothing blocks anything.")
        },
        {
            title: qsTr("Ready to start: %1").arg(root.summary.readyCount ?? 0),
            nodes: root.summary.ready ?? [],
            none: qsTr("All open work is blocked or claimed.")
        },
        {
            title: qsTr("Loops"),
            nodes: root.summary.cycles ?? [],
            none: qsTr("There are none.")
        }
    ]

    signal nodePicked(node: var)

    implicitWidth: Theme.cardWidth
    color: Theme.surface

    ScrollColumn {
        anchors.fill: parent
        margin: Theme.gap

        Repeater {
            model: root.sections

            ColumnLayout {
                id: section

                required property var modelData

                spacing: 0

                SectionTitle {
                    Layout.margins: Theme.gap
                    Layout.topMargin: Theme.small
                    text: section.modelData.title
                }
                Paragraph {
                    Layout.leftMargin: Theme.gap
                    visible: section.modelData.nodes.length === 0
                    text: section.modelData.none
                    font: Theme.meta
                }
                Repeater {
                    model: section.modelData.nodes

                    RowButton {
                        id: entry

                        required property var modelData

                        objectName: "answer " + entry.text
                        text: entry.modelData.title
                        onClicked: root.nodePicked(entry.modelData)

                        PlainLabel {
                            Layout.fillWidth: true
                            text: Format.line(entry.text)
                        }
                        Caption {
                            text: entry.modelData.holdsUp ?? entry.modelData.size ?? ""
                        }
                    }
                }
            }
        }
    }
    Divider {
        height: parent.height
    }
}
