import QtQuick
import Deaddrop

// A Picker that keeps its own choice, which may be none.
Picker {
    id: root

    required property list<choice> choices

    objectName: "filter " + root.fallback
    quiet: true
    checked: root.current !== ""
    visible: root.choices.length > 0
    options: root.current === "" ? root.choices : Options.withNone(qsTr("Any"), root.choices)
    onPicked: id => root.current = id
}
