import QtQuick
import Deaddrop

Badge {
    id: root

    required property string claim

    visible: root.claim !== ""
    iconName: root.claim === "stale" ? "alert" : "robot"
    text: root.claim === "stale" ? qsTr("Stale") : root.claim === "provisional" ? qsTr("Claimed offline") : qsTr("Claimed")
    ink: root.claim === "stale" ? Theme.warning : Theme.accent
    tip: root.claim === "stale" ? qsTr("Its holder has been silent for longer than the lease, so another agent may take it.") : ""
}
