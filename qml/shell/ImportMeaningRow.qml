import QtQuick
import QtQuick.Layouts
import Deaddrop

// A column or a status of a file that is to be imported, with a choice of what it means.
RowLayout {
    id: root

    required property importMeaning modelData
    required property list<choice> options

    signal picked(name: string, meaning: string)

    spacing: Theme.gap

    PlainLabel {
        Layout.preferredWidth: Theme.scaled(170)
        text: Format.line(root.modelData.name)
        font: Theme.strong
    }
    Caption {
        Layout.fillWidth: true
        text: Format.line(root.modelData.detail)
    }
    Picker {
        objectName: "meaning " + root.modelData.name
        Layout.preferredWidth: Theme.scaled(170)
        // Clear of the scroll bar.
        Layout.rightMargin: Theme.padding
        options: root.options
        current: root.modelData.meaning
        fallback: root.modelData.title
        Accessible.name: root.modelData.name
        onPicked: id => root.picked(root.modelData.name, id)
    }
}
