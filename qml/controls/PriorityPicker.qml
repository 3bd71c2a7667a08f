import QtQuick
import Deaddrop

Picker {
    id: root

    quiet: root.current === ""
    iconName: "flag"
    text: Format.priority(root.current) || root.fallback
    options: Options.of(["urgent", Format.priority("urgent"), "high", Format.priority("high"), "normal", Format.priority("normal"), "low", Format.priority("low"), "", qsTr("No priority")])
}
