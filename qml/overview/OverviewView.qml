pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.StatusReport
        onTriggered: report.open()
    }
    LocalRunnerList {
        id: here

        project: root.navigation.project
        active: root.visible && root.navigation.status.isOwner
    }
    OverviewVisit {
        id: visit

        project: root.navigation.project
        preferences: Preferences
        active: root.visible
    }
    ReportDialog {
        id: report

        project: root.navigation.project
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Overview")

            Spacer {}
            AppButton {
                objectName: "status report"
                iconName: "note"
                text: qsTr("Status report…")
                onClicked: report.open()
            }
        }
        ScrollColumn {
            margin: Theme.margin
            widest: Theme.scaled(1200)

            Guide {
                navigation: root.navigation
            }
            Callout {
                objectName: "runners in trouble"
                iconName: "alert"
                ink: Theme.danger
                text: here.troubled.length > 0 ? qsTr("Failed or interrupted on this machine: %1").arg(Format.line(Array.from(here.troubled).join(", "))) : ""
                action: qsTr("See why")
                onTriggered: root.navigation.show(Navigation.Agents)
            }
            Callout {
                objectName: "needs you"
                visible: root.navigation.status.needsPerson > 0 || (here.troubled.length === 0 && root.navigation.status.alarms.length === 0)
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
                        text: visit.isFirst ? qsTr("In the last three days") : qsTr("Since you last looked, %1").arg(Format.ago(visit.since))
                    }
                    ChangeList {
                        navigation: root.navigation
                        from: visit.since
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
