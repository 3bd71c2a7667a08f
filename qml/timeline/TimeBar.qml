pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// The scrubber. It stays on show for as long as the window is in the past.
Rectangle {
    id: root

    required property Desk navigation
    readonly property real from: Date.parse(activity.fields.from) || 0
    readonly property real to: Date.parse(activity.fields.to) || 1
    readonly property real fraction: root.navigation.at === "" ? 1 : (Date.parse(root.navigation.at) - root.from) / (root.to - root.from)
    readonly property var counts: activity.fields.counts ?? []
    readonly property int busiest: root.counts.reduce((most, count) => Math.max(most, count), 1)
    // The moment to compare with, if one is marked.
    property string mark

    function seek(fraction: real): void {
        root.navigation.at = fraction >= 1 ? "" : new Date(root.from + Math.max(fraction, 0) * (root.to - root.from)).toISOString();
    }

    objectName: "time bar"
    Layout.fillWidth: true
    visible: root.navigation.view === Navigation.Timeline || root.navigation.at !== ""
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    color: root.navigation.at === "" ? Theme.surface : Theme.selected
    onVisibleChanged: player.stop()

    LiveQuery {
        id: activity

        operation: "activity"
        active: root.visible
        delay: 150
    }
    Timer {
        id: player

        interval: 120
        repeat: true
        onTriggered: {
            // Quiet stretches pass faster.
            root.seek(root.fraction + (root.counts[Math.floor(root.fraction * root.counts.length)] > 0 ? 0.5 : 2) / root.counts.length);
            if (root.navigation.at === "")
                player.stop();
        }
    }
    ColumnLayout {
        id: column

        x: Theme.margin
        y: Theme.gap
        width: root.width - 2 * Theme.margin
        spacing: Theme.small

        Slider {
            id: scrubber

            objectName: "scrubber"
            Layout.fillWidth: true
            implicitHeight: Theme.scaled(40)
            padding: 0
            value: root.fraction
            stepSize: 1 / 120
            snapMode: Slider.NoSnap
            LayoutMirroring.enabled: false
            LayoutMirroring.childrenInherit: true
            Accessible.name: qsTr("Moment in time")
            onMoved: {
                player.stop();
                root.seek(scrubber.value);
            }

            background: Item {
                Repeater {
                    model: root.counts.length

                    Rectangle {
                        required property int index

                        x: index * scrubber.width / root.counts.length
                        y: scrubber.height - height
                        width: Math.max(1, scrubber.width / root.counts.length - 1)
                        height: 1 + (scrubber.height - 4) * Math.sqrt((root.counts[index] ?? 0) / root.busiest)
                        color: index < root.fraction * root.counts.length ? Theme.accentFill : Theme.control
                    }
                }
            }
            handle: Rectangle {
                x: scrubber.position * (scrubber.width - width)
                width: 4
                height: scrubber.height
                radius: 2
                color: Theme.text

                FocusRing {
                    visible: scrubber.visualFocus
                }
            }
        }
        Flow {
            Layout.fillWidth: true
            spacing: Theme.small

            AppButton {
                objectName: "play"
                quiet: true
                iconName: player.running ? "pause" : "play"
                tip: player.running ? qsTr("Pause") : qsTr("Play it back")
                onClicked: {
                    if (root.navigation.at === "")
                        root.seek(0);
                    player.running = !player.running;
                }
            }
            PlainLabel {
                objectName: "moment"
                width: Theme.scaled(230)
                height: Theme.controlHeight
                text: root.navigation.at === "" ? qsTr("Now. Drag to go back in time.") : qsTr("%1, read-only").arg(Format.moment(root.navigation.at))
                font: Theme.strong
            }
            Repeater {
                model: Options.of(["timeline", qsTr("Timeline"), "board", qsTr("Board"), "graph", qsTr("Graph")])

                AppButton {
                    id: view

                    required property var modelData

                    objectName: "see " + view.modelData.id
                    quiet: true
                    checked: root.navigation.view === ({ timeline: Navigation.Timeline, board: Navigation.Board, graph: Navigation.Graph })[view.modelData.id]
                    text: view.modelData.title
                    onClicked: root.navigation.showNamed(view.modelData.id)
                }
            }
            AppButton {
                objectName: "mark"
                visible: root.navigation.at !== "" || root.mark !== ""
                quiet: true
                checked: root.mark !== ""
                text: root.mark === "" ? qsTr("Mark this moment") : Format.moment(root.mark)
                trailingIcon: root.mark === "" ? "" : "close"
                tip: qsTr("Mark one moment, go to another, and compare the two")
                onClicked: root.mark = root.mark === "" ? root.navigation.at : ""
            }
            AppButton {
                objectName: "compare"
                visible: root.mark !== root.navigation.at
                quiet: true
                text: root.mark === "" ? qsTr("Compare with now…") : qsTr("Compare…")
                onClicked: comparison.open()
            }
            AppButton {
                objectName: "present"
                visible: root.navigation.at !== ""
                text: qsTr("Back to the present")
                onClicked: root.navigation.at = ""
            }
        }
    }
    Divider {
        width: parent.width
    }
    FormDialog {
        id: comparison

        readonly property var both: [root.mark, root.navigation.at]
        readonly property var moments: comparison.both.filter(moment => moment !== "").sort()

        title: qsTr("From %1 to %2").arg(Format.moment(comparison.moments[0] ?? "")).arg(comparison.moments[1] ? Format.moment(comparison.moments[1]) : qsTr("now"))
        confirm: ""

        ScrollColumn {
            Layout.preferredHeight: Math.min(contentHeight, comparison.parent.height * 0.55)
            margin: 0

            ChangeList {
                navigation: root.navigation
                from: comparison.visible ? comparison.moments[0] ?? "" : ""
                to: comparison.moments[1] ?? ""
                shown: 50
                onFollowed: comparison.close()
            }
        }
    }
}
