pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// The scrubber. It stays on show for as long as the window is in the past.
Rectangle {
    id: root

    required property Navigation navigation
    readonly property int stretches: past.counts.length

    objectName: "time bar"
    Layout.fillWidth: true
    visible: past.shown
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    color: root.navigation.at === "" ? Theme.surface : Theme.selected

    TimeScrubber {
        id: past

        project: root.navigation.project
        navigation: root.navigation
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
            value: past.fraction
            stepSize: 1 / 120
            snapMode: Slider.NoSnap
            LayoutMirroring.enabled: false
            LayoutMirroring.childrenInherit: true
            Accessible.name: qsTr("Moment in time")
            onMoved: past.seek(scrubber.value)

            background: Item {
                Repeater {
                    model: root.stretches

                    Rectangle {
                        required property int index

                        x: index * scrubber.width / root.stretches
                        y: scrubber.height - height
                        width: Math.max(1, scrubber.width / root.stretches - 1)
                        height: 1 + (scrubber.height - 4) * Math.sqrt((past.counts[index] ?? 0) / past.busiest)
                        color: index < past.fraction * root.stretches ? Theme.accentFill : Theme.control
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
                iconName: past.playing ? "pause" : "play"
                tip: past.playing ? qsTr("Pause") : qsTr("Play it back")
                onClicked: past.togglePlaying()
            }
            PlainLabel {
                objectName: "moment"
                width: Theme.scaled(230)
                height: Theme.controlHeight
                text: root.navigation.at === "" ? qsTr("Now. Drag to go back in time.") : qsTr("%1, read-only").arg(Format.moment(root.navigation.at))
                font: Theme.strong
            }
            AppButton {
                objectName: "see timeline"
                quiet: true
                checked: root.navigation.view === Navigation.Timeline
                text: qsTr("Timeline")
                onClicked: root.navigation.show(Navigation.Timeline)
            }
            AppButton {
                objectName: "see board"
                quiet: true
                checked: root.navigation.view === Navigation.Board
                text: qsTr("Board")
                onClicked: root.navigation.show(Navigation.Board)
            }
            AppButton {
                objectName: "see graph"
                quiet: true
                checked: root.navigation.view === Navigation.Graph
                text: qsTr("Graph")
                onClicked: root.navigation.show(Navigation.Graph)
            }
            AppButton {
                objectName: "mark"
                visible: past.canMark
                quiet: true
                checked: past.mark !== ""
                text: past.mark === "" ? qsTr("Mark this moment") : Format.moment(past.mark)
                trailingIcon: past.mark === "" ? "" : "close"
                tip: qsTr("Mark one moment, go to another, and compare the two")
                onClicked: past.toggleMark()
            }
            AppButton {
                objectName: "compare"
                visible: past.canCompare
                quiet: true
                text: past.mark === "" ? qsTr("Compare with now…") : qsTr("Compare…")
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

        title: qsTr("From %1 to %2").arg(Format.moment(past.earlier)).arg(past.later ? Format.moment(past.later) : qsTr("now"))
        confirm: ""

        ScrollColumn {
            Layout.preferredHeight: Math.min(contentHeight, comparison.parent.height * 0.55)
            margin: 0

            ChangeList {
                navigation: root.navigation
                from: comparison.visible ? past.earlier : ""
                to: past.later
                shown: 50
                onFollowed: comparison.close()
            }
        }
    }
}
