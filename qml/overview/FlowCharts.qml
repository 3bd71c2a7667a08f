pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

ColumnLayout {
    id: root

    required property Desk navigation
    readonly property var rows: metrics.fields[by.current] ?? []
    readonly property var figures: Options.of(["throughput", qsTr("Finished"), "leadTime", qsTr("Median lead time"), "sentBack", qsTr("Sent back"), "approvalWait", qsTr("Median wait for approval")])

    function labelOf(row: var): string {
        return by.current === "days" ? Format.day(row.name) : Format.shortened(row.name, 24);
    }

    spacing: Theme.padding

    LiveQuery {
        id: metrics

        operation: "metrics"
        active: root.visible
        delay: 150
        args: ({
                days: Number(period.current)
            })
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
        columns: root.width > Theme.scaled(900) ? 4 : 2
        columnSpacing: Theme.padding
        rowSpacing: Theme.padding

        Repeater {
            model: root.figures

            BarChart {
                id: chart

                required property var modelData
                required property int index

                objectName: "chart " + chart.modelData.id
                Layout.preferredWidth: 1
                title: chart.modelData.title
                inHours: chart.index % 2 === 1
                total: metrics.fields.total?.[chart.modelData.id] ?? null
                bars: root.rows.slice(0, by.current === "days" ? 90 : 12).map(row => ({
                            label: root.labelOf(row),
                            parts: [row[chart.modelData.id]]
                        }))
                labelsEach: by.current !== "days"
                inks: [chart.index === 2 ? Theme.warning : Theme.accentFill]
                onPicked: (title, refs) => root.navigation.showIssues(title, refs)
            }
        }
    }
    BarChart {
        objectName: "chart flow"
        title: qsTr("Cumulative flow")
        bars: (metrics.fields.days ?? []).map(day => ({
                    label: Format.day(day.name),
                    parts: [day.done, day.underway, day.todo]
                }))
        names: [qsTr("Done"), qsTr("Under way"), qsTr("Not started")]
        inks: [Theme.success, Theme.accentFill, Theme.control]
        onPicked: (title, refs) => root.navigation.showIssues(title, refs)
    }
}
