import QtQuick
import Deaddrop

// Says how far a text can be trusted. What a person wrote needs no badge.
Badge {
    id: root

    required property string trust
    readonly property int level: root.trust === "unverified" ? 0 : root.trust === "agent" ? 1 : root.trust === "cleared" ? 2 : -1

    iconName: ["question", "robot", "shield"][root.level] ?? ""
    ink: [Theme.danger, Theme.warning, Theme.success][root.level] ?? Theme.textMuted
    text: [qsTr("Not signed"), qsTr("Not approved"), qsTr("Approved")][root.level] ?? ""
    tip: [qsTr("No member has signed this, so anyone may have written it."), qsTr("An agent signed this. The gatekeeper cannot see it."), qsTr("A person approved this.")][root.level] ?? ""
}
