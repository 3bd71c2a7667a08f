import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property Navigation navigation

    spacing: Theme.padding

    FlowReport {
        id: report

        project: root.navigation.project
        active: root.visible
        days: Number(period.current)
        grouping: by.current === "agents" ? FlowReport.ByAgent : by.current === "goals" ? FlowReport.ByGoal : FlowReport.ByDay
    }
    RowLayout {
        spacing: Theme.small

        SectionTitle {
            Layout.topMargin: 0
            text: qsTr("Flow")
        }
        Picker {
            id: by

            objectName: "charts by"
            quiet: true
            options: Options.of(["days", qsTr("By day"), "agents", qsTr("By agent"), "goals", qsTr("By goal")])
            current: "days"
            onPicked: id => by.current = id
        }
        Picker {
            id: period

            quiet: true
            options: Options.of(["7", qsTr("7 days"), "14", qsTr("14 days"), "30", qsTr("30 days"), "90", qsTr("90 days")])
            current: "14"
            onPicked: id => period.current = id
        }
    }
    GridLayout {
        columns: root.width > Theme.scaled(900) ? 3 : 2
        columnSpacing: Theme.padding
        rowSpacing: Theme.padding

        BarChart {
            objectName: "chart throughput"
            Layout.preferredWidth: 1
            title: qsTr("Finished")
            chart: report.throughput
            inks: [Theme.accentFill]
            onPicked: (title, refs) => root.navigation.showIssues(title, refs)
        }
        BarChart {
            objectName: "chart leadTime"
            Layout.preferredWidth: 1
            title: qsTr("Median time from filed to done")
            chart: report.leadTime
            inks: [Theme.accentFill]
            onPicked: (title, refs) => root.navigation.showIssues(title, refs)
        }
        BarChart {
            objectName: "chart sentBack"
            Layout.preferredWidth: 1
            title: qsTr("Sent back")
            chart: report.sentBack
            inks: [Theme.warning]
            onPicked: (title, refs) => root.navigation.showIssues(title, refs)
        }
        BarChart {
            objectName: "chart decisions"
            Layout.preferredWidth: 1
            title: qsTr("Decisions for each finished task")
            chart: report.decisions
            inks: [Theme.linked]
            onPicked: (title, refs) => root.navigation.showIssues(title, refs)
        }
        BarChart {
            objectName: "chart personWait"
            Layout.preferredWidth: 1
            title: qsTr("Median time a task waited for a person")
            chart: report.personWait
            inks: [Theme.linked]
            onPicked: (title, refs) => root.navigation.showIssues(title, refs)
        }
        BarChart {
            objectName: "chart approvalWait"
            Layout.preferredWidth: 1
            title: qsTr("Median wait for approval")
            chart: report.approvalWait
            inks: [Theme.accentFill]
            onPicked: (title, refs) => root.navigation.showIssues(title, refs)
        }
    }
    BarChart {
        objectName: "chart flow"
        title: qsTr("Issues in each stage")
        chart: report.cumulative
        names: [qsTr("Done"), qsTr("Under way"), qsTr("Not started")]
        inks: [Theme.success, Theme.accentFill, Theme.control]
        onPicked: (title, refs) => root.navigation.showIssues(title, refs)
    }
}
