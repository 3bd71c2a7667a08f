import QtQuick
import Deaddrop

// A Picker that keeps its own choice, which may be none.
Picker {
    id: root

    required property var choices

    objectName: "filter " + root.fallback
    quiet: true
    checked: root.current !== ""
    visible: root.choices.length > 0
    options: root.current === "" ? root.choices : Options.of(["", qsTr("Any")]).concat(root.choices)
    onPicked: id => root.current = id
}
