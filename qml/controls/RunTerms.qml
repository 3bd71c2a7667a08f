import QtQuick
import QtQuick.Layouts
import Deaddrop

// What letting orders run allows, and for how long.
Column {
    id: root

    // A span, such as "1d".
    readonly property string until: span.current

    Layout.fillWidth: true
    spacing: Theme.padding

    Paragraph {
        width: root.width
        text: qsTr("The gatekeeper hears, without asking you, when each order starts and ends, and which criteria its agent claims. No words pass. An order that is done with all its criteria lets the next one start.")
    }
    Paragraph {
        width: root.width
        text: qsTr("You are asked once more when the plan has finished, stalled or run out of time. Changing an order takes it out, and an alarm stops the plan.")
    }
    Picker {
        id: span

        objectName: "run span"
        iconName: "calendar"
        options: Options.of(["1h", qsTr("For an hour"), "8h", qsTr("For eight hours"), "1d", qsTr("For a day"), "3d", qsTr("For three days"), "1w", qsTr("For a week")])
        current: "1d"
        onPicked: id => span.current = id
    }
}
