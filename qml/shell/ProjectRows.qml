pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// The sidebar's row for each project, with what waits there.
Repeater {
    id: root

    required property Navigation navigation

    signal menuRequested(path: string, at: point)

    model: AllProjects

    NavRow {
        id: project

        required property string key
        required property string name
        required property int waiting
        required alarms
        required property string trouble
        required property string troubleIcon
        required property bool isOnShow

        objectName: "project " + project.name
        visible: AllProjects.count > 1
        text: project.name
        iconName: project.troubleIcon !== "" ? project.troubleIcon : project.isOnShow ? "chevron-right" : "folder"
        ink: project.trouble !== "" ? Theme.warning : project.isOnShow ? Theme.accent : Theme.textMuted
        current: false
        isStressed: project.isOnShow
        count: project.waiting
        Accessible.description: project.trouble
        onClicked: root.navigation.showProject(project.key)
        onMenuRequested: at => root.menuRequested(project.key, at)

        Tip {
            visible: project.hovered && project.trouble !== ""
            text: Format.plain(project.trouble)
        }
    }
}
