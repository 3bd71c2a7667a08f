import QtQuick
import Deaddrop

ValuePicker {
    iconName: "gauge"
    placeholderText: qsTr("A number, in your team's unit")
    options: Options.of(["1", "1", "2", "2", "3", "3", "5", "5", "8", "8", "", qsTr("No estimate")])
}
