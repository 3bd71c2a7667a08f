import QtQuick
import Deaddrop

Badge {
    id: root

    required property string trust
    readonly property int level: root.trust === "unverified" ? 0 : root.trust === "agent" ? 1 : root.trust === "cleared" ? 2 : root.trust === "person" ? 3 : -1

    iconName: ["question", "robot", "shield", "person"][root.level] ?? ""
    ink: [Theme.danger, Theme.warning, Theme.success, Theme.success][root.level] ?? Theme.textMuted
    text: [qsTr("Unverified"), qsTr("Not approved"), qsTr("Approved"), qsTr("Person")][root.level] ?? ""
    tip: [qsTr("No enrolled key has signed this, so anyone may have written it."), qsTr("An enrolled agent signed this. The gatekeeper cannot see it."), qsTr("A person approved this."), qsTr("A person wrote and signed this.")][root.level] ?? ""
}
