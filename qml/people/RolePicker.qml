import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    property string role: "agent"
    property var allowed: ["agent", "auditor", "gatekeeper", "approver", "owner"]

    spacing: Theme.gap

    Picker {
        objectName: "role picker"
        options: Options.of(Array.of().concat(...root.allowed.map(role => [role, Roles.title(role)])))
        current: root.role
        tip: qsTr("Role")
        onPicked: id => root.role = id
    }
    Paragraph {
        text: Roles.meaning(root.role)
        color: Roles.isPerson(root.role) ? Theme.warning : Theme.textSecondary
    }
}
