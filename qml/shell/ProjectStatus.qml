import QtQuick
import Deaddrop

LiveQuery {
    id: root

    readonly property string name: root.fields.name ?? ""
    readonly property string role: root.fields.role ?? "none"
    readonly property string protection: root.fields.protection ?? ""
    readonly property int unpublished: root.fields.unpublished ?? 0
    readonly property int needsPerson: root.fields.needsPerson ?? 0
    readonly property int requests: root.fields.requests ?? 0
    readonly property int quiet: (root.fields.pending ?? 0) - root.needsPerson + root.requests
    readonly property var alarms: root.fields.alarms ?? []
    readonly property bool isProtected: root.protection === "protected"
    readonly property bool isRoot: root.isProtected && root.fields.key === root.fields.root
    readonly property bool isOwner: root.role === "owner"
    readonly property bool mayDecide: root.isOwner || root.role === "approver"

    operation: "status"
}
