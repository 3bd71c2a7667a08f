import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

AbstractButton {
    id: root

    required property string iconName
    required property bool current
    property color ink: Theme.textMuted
    // Whether it stands out without being the place that is shown.
    property bool isStressed: false
    property int count: 0
    property int alarms: 0

    signal menuRequested(at: point)

    Layout.fillWidth: true
    implicitHeight: Theme.controlHeight
    horizontalPadding: Theme.gap
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.PageTab
    Accessible.name: root.count > 0 ? qsTr("%1, %2 waiting").arg(root.text).arg(root.count) : root.text
    Keys.onReturnPressed: root.clicked()

    contentItem: RowLayout {
        spacing: Theme.gap

        Icon {
            name: root.iconName
            color: root.current ? Theme.accent : root.ink
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.plain(root.text)
            font: Theme.strong
            color: root.current || root.isStressed ? Theme.text : Theme.textSecondary
        }
        Counter {
            objectName: "alarms"
            count: root.alarms
            alarming: true
        }
        Counter {
            objectName: "waiting"
            count: root.count
        }
    }
    RightClick {
        onAsked: at => root.menuRequested(at)
    }
    background: Rectangle {
        radius: Theme.controlRadius
        color: root.current ? Theme.selected : root.hovered ? Theme.hover : "transparent"

        FocusRing {
            visible: root.visualFocus
        }
    }
}
