pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    required property Navigation navigation
    // "issues", "columns" or "statuses".
    property string chosenTab: "issues"
    readonly property string tab: importer.lacksTitles ? "columns" : root.chosenTab
    readonly property bool hasPreview: importer.summary !== "" || importer.lacksTitles

    width: Math.min(Theme.scaled(680), root.room.width - Theme.page)
    title: qsTr("Import issues")
    explanation: root.hasPreview ? "" : qsTr("From the JSON of “bd export”, “gh issue list” or Deaddrop, or CSV from Jira, Linear or a spreadsheet. The gatekeeper sees none of it until you adopt it.")
    confirm: qsTr("Import")
    acceptable: importer.bringsIssues
    write: importer.importing
    onSubmitted: importer.importFile()
    onOpened: path.takeFocus()
    onAboutToHide: importer.cancel()

    Importer {
        id: importer

        project: root.navigation.project
        file: root.visible ? path.text : ""
        onReviewRequested: (entry, needsPerson) => root.navigation.showInInbox(entry, needsPerson ? InboxList.NeedsYou : InboxList.Quiet)
    }
    Field {
        label: qsTr("The file to import")

        PathInput {
            id: path

            onTextChanged: root.chosenTab = "issues"
        }
    }
    ProblemCallout {
        objectName: "import error"
        problem: importer.problem
    }
    Callout {
        objectName: "import titles"
        text: importer.lacksTitles ? qsTr("Choose the column that has the titles.") : ""
    }
    Paragraph {
        objectName: "import summary"
        visible: importer.summary !== ""
        text: Format.plain(importer.summary)
        color: Theme.text
    }
    Tick {
        objectName: "import update"
        visible: importer.differing > 0
        ticked: importer.update
        text: qsTr("Also bring the changes to %n earlier issue(s)", "", importer.differing)
        onClicked: importer.update = !importer.update
    }
    RowLayout {
        visible: importer.columns.length > 0 && !importer.lacksTitles
        spacing: Theme.small

        Repeater {
            model: Options.of(["issues", qsTr("Preview"), "columns", qsTr("Columns"), "statuses", importer.statuses.length > 0 ? qsTr("Statuses") : ""])

            AppButton {
                required property choice modelData

                objectName: "import " + modelData.id
                quiet: true
                checked: root.tab === modelData.id
                text: modelData.title
                Accessible.role: Accessible.PageTab
                onClicked: root.chosenTab = modelData.id
            }
        }
    }
    ScrollColumn {
        Layout.preferredHeight: Math.max(Theme.scaled(80), Math.min(Theme.scaled(320), root.room.height - Theme.scaled(380)))
        visible: root.hasPreview
        margin: 0
        widest: root.width
        spacing: Theme.small

        Repeater {
            model: root.tab === "issues" ? importer.warnings : []

            Callout {
                required property string modelData

                objectName: "import warning"
                text: modelData
            }
        }
        Repeater {
            model: root.tab === "issues" ? importer.samples : []

            IssueRow {
                required property importSample modelData

                ref: modelData.key
                text: modelData.title
                remark: modelData.state
                enabled: false
            }
        }
        Repeater {
            model: root.tab === "columns" ? importer.columns : []

            ImportMeaningRow {
                options: importer.columnMeanings
                onPicked: (name, meaning) => {
                    root.chosenTab = "columns";
                    importer.chooseColumn(name, meaning);
                }
            }
        }
        Repeater {
            model: root.tab === "statuses" ? importer.statuses : []

            ImportMeaningRow {
                options: importer.statusMeanings
                onPicked: (name, meaning) => importer.chooseStatus(name, meaning)
            }
        }
    }
    Caption {
        objectName: "import step"
        visible: root.hasPreview || text !== ""
        text: importer.step
    }
}
