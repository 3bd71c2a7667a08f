import QtQuick
import Deaddrop

// Says how far a text can be trusted. What a person wrote needs no badge.
Badge {
    id: root

    required property string trust
    readonly property int level: Array.from(["unverified", "agent", "cleared", "imported"]).indexOf(root.trust)

    iconName: ["question", "robot", "shield", "download"][root.level] ?? ""
    ink: [Theme.danger, Theme.warning, Theme.success][root.level] ?? Theme.textMuted
    text: [qsTr("Not signed"), qsTr("Not approved"), qsTr("Approved"), qsTr("Not adopted")][root.level] ?? ""
    tip: [qsTr("No member has signed this, so anyone may have written it."), qsTr("An agent signed this. The gatekeeper cannot see it."), qsTr("A person approved this."), qsTr("A person imported this. The gatekeeper cannot see it until it is adopted.")][root.level] ?? ""
}
