import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    required property Project project

    width: Math.min(Theme.scaled(760), root.room.width - Theme.page)
    title: qsTr("Status report")
    confirm: qsTr("Copy as Markdown")
    acceptable: form.text !== ""
    onSubmitted: {
        Format.copy(form.text);
        root.close();
        Workspace.notice(qsTr("The status report is on the clipboard."));
    }

    StatusReportForm {
        id: form

        project: root.project
        active: root.visible
    }
    Picker {
        objectName: "report period"
        iconName: "calendar"
        options: Options.of(["1d", qsTr("The last day"), "1w", qsTr("The last week"), "2w", qsTr("The last two weeks"), "30d", qsTr("The last 30 days"), "90d", qsTr("The last 90 days")])
        current: form.since
        onPicked: id => form.since = id
    }
    ProblemCallout {
        problem: form.problem
    }
    ScrollColumn {
        Layout.preferredHeight: Math.min(Theme.scaled(520), root.room.height - Theme.scaled(230))
        margin: 0

        Markdown {
            objectName: "report text"
            Layout.rightMargin: Theme.padding
            source: form.text || qsTr("Writing it…")
            font: Theme.body
        }
    }
}
