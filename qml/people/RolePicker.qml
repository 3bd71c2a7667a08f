import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property RoleChoice choice

    spacing: Theme.gap

    Field {
        label: qsTr("Role")

        Picker {
            objectName: "role picker"
            options: root.choice.offered
            current: root.choice.current
            onPicked: id => root.choice.pick(id)
        }
    }
    Paragraph {
        text: Roles.meaning(root.choice.current)
        color: root.choice.isForPeople ? Theme.warning : Theme.textSecondary
    }
}
