import QtQuick
import Deaddrop

// How much of what a key has signed stops counting. `since` is empty for none of it.
Picker {
    id: root

    readonly property string since: root.current === "none" ? "" : root.current

    objectName: "cut-off"
    options: Options.of(["none", qsTr("Keep all that it has published"), "1h", qsTr("Void the last hour too"), "1d", qsTr("Void the last day too"), "1w", qsTr("Void the last week too")])
    current: "none"
    onPicked: id => root.current = id
}
