import QtQuick
import Deaddrop

ValuePicker {
    id: root

    iconName: "calendar"
    words: Format.date(root.value) || Format.line(root.value)
    placeholderText: qsTr("A date, such as %1").arg(Format.inDays(30))
    options: []
    // Made anew each time, since the window may stay open overnight.
    onClicked: root.options = Options.of([Format.inDays(0), qsTr("Today"), Format.inDays(1), qsTr("Tomorrow"), Format.inDays(7), qsTr("In a week"), Format.inDays(14), qsTr("In two weeks"), "", qsTr("No date")])
}
