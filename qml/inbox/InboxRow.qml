import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

AbstractButton {
    id: root

    required property string key
    required property string heading
    required property string kindName
    required property string iconName
    required property string title
    required property string question
    required property string author
    required property string projectName
    required property string time
    required property string snoozedUntil
    required property bool isSigned
    required property bool isPressing
    required property string flags
    required property string doubts
    required property bool picked
    required property bool current
    required property bool showsTick
    readonly property int inset: Theme.scaled(40)

    signal pickRequested
    signal menuRequested(at: point)

    objectName: "relay " + root.title
    topInset: root.heading === "" ? 0 : Theme.scaled(30)
    height: root.topInset + Theme.scaled(52)
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: Format.joined([root.projectName, root.kindName, root.question, root.title, root.author, root.flags, root.doubts], ", ")
    background: Item {
        Rectangle {
            anchors.fill: parent
            anchors.leftMargin: Theme.small
            anchors.rightMargin: Theme.small
            radius: Theme.controlRadius
            color: root.current ? Theme.selected : root.hovered || root.picked ? Theme.hover : "transparent"
        }
    }

    Caption {
        anchors.left: parent.left
        anchors.leftMargin: Theme.padding
        height: root.topInset
        topPadding: Theme.gap
        visible: root.heading !== ""
        text: root.heading
        font: Theme.caption
    }
    Icon {
        anchors.centerIn: tick
        visible: !root.showsTick
        name: root.iconName
        color: root.isPressing ? Theme.danger : root.current ? Theme.accent : Theme.textMuted
    }
    Tick {
        id: tick

        objectName: "pick"
        anchors.left: parent.left
        anchors.leftMargin: Theme.gap
        y: root.topInset + Theme.small + 1
        // It takes a click where the icon is, whether or not the pointer has hovered.
        opacity: root.showsTick ? 1 : 0
        focusPolicy: Qt.NoFocus
        ticked: root.picked
        Accessible.name: qsTr("Select")
        onClicked: root.pickRequested()
    }
    PlainLabel {
        id: title

        anchors.left: parent.left
        anchors.leftMargin: root.inset
        anchors.right: marks.left
        anchors.rightMargin: Theme.small
        anchors.verticalCenter: tick.verticalCenter
        text: root.question === "" ? Format.line(root.title) : Format.gist(root.question)
        font: Theme.strong
    }
    Row {
        id: marks

        anchors.right: parent.right
        anchors.rightMargin: Theme.padding
        anchors.verticalCenter: tick.verticalCenter
        spacing: Theme.small

        Icon {
            objectName: "flagged"
            name: root.flags !== "" ? "flag" : root.doubts !== "" ? "alert" : ""
            size: Theme.scaled(14)
            color: root.flags !== "" ? Theme.danger : Theme.warning
        }
    }
    Caption {
        id: project

        objectName: "row project"
        anchors.left: title.left
        anchors.baseline: age.baseline
        width: root.projectName === "" ? 0 : Math.min(project.implicitWidth, (age.x - title.x) * 0.6)
        rightPadding: Theme.gap
        text: Format.line(root.projectName)
        font: Theme.metaStrong
        color: Theme.textSecondary
    }
    Caption {
        anchors.left: project.right
        anchors.right: age.left
        anchors.rightMargin: Theme.gap
        anchors.baseline: age.baseline
        text: Format.line(Format.joined([root.question === "" ? root.kindName : "", root.author, root.question === "" ? "" : root.title, root.isSigned ? "" : qsTr("not signed")], " · "))
    }
    Caption {
        id: age

        anchors.right: marks.right
        anchors.top: tick.bottom
        text: root.snoozedUntil !== "" ? qsTr("until %1").arg(Format.moment(root.snoozedUntil)) : root.time === "" ? "" : Format.ago(root.time)
    }
    Tip {
        visible: root.hovered && text !== "" && !root.current
        text: Format.plain(Format.joined([root.flags, root.doubts], "\n"))
    }
    RightClick {
        onAsked: at => root.menuRequested(at)
    }
}
