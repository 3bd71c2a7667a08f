pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property ProjectStatus status
    required property var boards
    required property var repos
    required property string view
    required property string board
    signal viewRequested(view: string)
    signal boardRequested(board: string)

    implicitWidth: Theme.sidebarWidth
    color: Theme.sidebar

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: 0
        spacing: Theme.tiny

        RowLayout {
            Layout.preferredHeight: Theme.headerHeight
            Layout.fillHeight: false
            spacing: Theme.tiny

            Icon {
                Layout.leftMargin: Theme.small + Theme.tiny
                name: "logo"
                size: Theme.scaled(20)
            }
            PlainLabel {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.small
                text: Project.name
                font: Theme.strong
            }
            AppButton {
                objectName: "theme"
                quiet: true
                iconName: Theme.dark ? "sun" : "moon"
                tip: Theme.dark ? qsTr("Use the light theme") : qsTr("Use the dark theme")
                onClicked: Preferences.dark = !Preferences.dark
            }
            AppButton {
                objectName: "close project"
                quiet: true
                iconName: "folder"
                tip: qsTr("Open another project")
                onClicked: Project.close()
            }
        }
        NavRow {
            objectName: "nav inbox"
            text: qsTr("Inbox")
            iconName: "inbox"
            current: root.view === "inbox"
            count: root.status.needsPerson
            onClicked: root.viewRequested("inbox")
        }
        NavRow {
            objectName: "nav repositories"
            text: qsTr("Repositories")
            iconName: "branch"
            current: root.view === "repositories"
            onClicked: root.viewRequested("repositories")
        }
        NavRow {
            objectName: "nav people"
            text: qsTr("People")
            iconName: "people"
            current: root.view === "people"
            count: root.status.requests
            onClicked: root.viewRequested("people")
        }
        NavRow {
            objectName: "nav exposure"
            text: qsTr("Exposure")
            iconName: "map"
            current: root.view === "exposure"
            onClicked: root.viewRequested("exposure")
        }
        NavRow {
            objectName: "nav security"
            text: qsTr("Security")
            iconName: "shield"
            current: root.view === "security"
            count: root.status.alarms.length
            alarming: true
            onClicked: root.viewRequested("security")
        }
        Caption {
            Layout.margins: Theme.gap
            Layout.topMargin: Theme.margin
            Layout.bottomMargin: Theme.small
            text: qsTr("Boards")
            font: Theme.caption
        }
        ScrollColumn {
            margin: 0
            spacing: Theme.tiny

            Repeater {
                model: root.boards.filter(board => !board.closed).concat(root.boards.filter(board => board.closed))

                NavRow {
                    id: row

                    required property var modelData

                    objectName: "nav board " + row.text
                    text: row.modelData.title
                    iconName: row.modelData.closed ? "closed" : "board"
                    current: root.view === "board" && root.board === row.modelData.id
                    onClicked: root.boardRequested(row.modelData.id)
                }
            }
        }
        Divider {
            Layout.bottomMargin: Theme.small
        }
        SyncStatus {
            unpublished: root.status.unpublished
        }
    }
    Divider {
        anchors.right: parent.right
        height: parent.height
    }
}
