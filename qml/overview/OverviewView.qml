pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Desk navigation
    // Fixed while the view is on show, so that reading it does not empty it.
    property string since
    property bool looking: false

    function look(): void {
        if (root.looking === root.visible)
            return;
        root.looking = root.visible;
        if (root.visible)
            root.since = Preferences.project.lastLooked ?? "3d";
        Preferences.setForProject("lastLooked", new Date().toISOString());
    }

    onVisibleChanged: root.look()
    Component.onCompleted: root.look()

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.CopyReport
        onTriggered: reporter.run({})
    }
    Task {
        id: reporter

        operation: "status-report"
        announcesErrors: true
        onSucceeded: reply => {
            Format.copy(reply.text);
            Workspace.notice(qsTr("The week's status report is on the clipboard, as Markdown."));
        }
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Overview")

            Spacer {}
            AppButton {
                objectName: "copy report"
                iconName: "copy"
                text: qsTr("Copy a status report")
                onClicked: reporter.run({})
            }
        }
        ScrollColumn {
            margin: Theme.margin
            widest: Theme.scaled(1200)

            Guide {
                navigation: root.navigation
            }
            Callout {
                objectName: "needs you"
                iconName: root.navigation.status.needsPerson > 0 ? "inbox" : "check"
                ink: root.navigation.status.needsPerson > 0 ? Theme.accent : Theme.success
                text: root.navigation.status.needsPerson > 0 ? qsTr("Waiting for your decision: %1").arg(root.navigation.status.needsPerson) : qsTr("Nothing needs you")
                action: root.navigation.status.needsPerson > 0 ? qsTr("Open the inbox") : ""
                onTriggered: root.navigation.show(Navigation.Inbox)
            }
            GridLayout {
                columns: root.width > Theme.scaled(860) ? 2 : 1
                columnSpacing: Theme.padding
                rowSpacing: Theme.padding

                AgentsCard {
                    Layout.preferredWidth: 1
                    Layout.fillHeight: true
                    navigation: root.navigation
                }
                Card {
                    Layout.preferredWidth: 1
                    Layout.fillHeight: true
                    padding: Theme.gap
                    spacing: 0

                    SectionTitle {
                        Layout.margins: Theme.gap
                        Layout.topMargin: Theme.gap
                        text: root.since === "3d" ? qsTr("In the last three days") : qsTr("Since you last looked, %1").arg(Format.ago(root.since))
                    }
                    ChangeList {
                        navigation: root.navigation
                        from: root.since
                        shown: 2
                    }
                }
            }
            FlowCharts {
                navigation: root.navigation
            }
        }
    }
}
