pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property graphSummary summary

    Layout.fillWidth: true
    implicitHeight: flow.implicitHeight + 2 * Theme.gap
    color: Theme.surface

    Flow {
        id: flow

        x: Theme.margin
        y: Theme.gap
        width: root.width - 2 * Theme.margin
        spacing: Theme.padding

        Caption {
            objectName: "graph count"
            text: qsTr("%1 of %2 on show").arg(root.summary.shown).arg(root.summary.total)
        }
        RowLayout {
            objectName: "plan progress"
            visible: root.summary.running > 0

            Caption {
                text: qsTr("Running plan: %1 of %2 done").arg(root.summary.runningDone).arg(root.summary.running)
                color: Theme.linked
            }
            ProgressLine {
                Layout.preferredWidth: Theme.scaled(64)
                fraction: root.summary.runningDone / Math.max(root.summary.running, 1)
            }
        }
        Repeater {
            model: root.summary.swatches

            RowLayout {
                id: repo

                required property repoSwatch modelData

                Rectangle {
                    implicitWidth: 3
                    implicitHeight: Theme.padding
                    color: Qt.hsla(repo.modelData.hue / 360, 0.59, Theme.dark ? 0.66 : 0.5, 1)
                }
                Caption {
                    text: Format.line(repo.modelData.title)
                    color: Theme.textSecondary
                }
            }
        }
        Repeater {
            model: root.summary.edgeKinds

            RowLayout {
                id: edge

                required property int modelData

                EdgeSample {
                    Layout.preferredWidth: Theme.page
                    Layout.preferredHeight: 14
                    kind: edge.modelData
                    colours: Theme.colours
                }
                Caption {
                    text: LinkKinds.forwards[edge.modelData]
                    color: Theme.textSecondary
                }
            }
        }
    }
    Divider {
        width: parent.width
    }
}
