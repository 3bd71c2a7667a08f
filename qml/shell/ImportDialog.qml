pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    required property Project project

    title: qsTr("Import issues")
    explanation: qsTr("From Beads' JSONL, the JSON of “gh issue list”, or CSV from Jira, Linear or a spreadsheet. The gatekeeper sees none of it until you approve it.")
    confirm: qsTr("Import")
    acceptable: importer.bringsIssues
    write: importer.importing
    onSubmitted: importer.importFile()

    Importer {
        id: importer

        project: root.project
        file: root.visible ? path.text : ""
    }
    Field {
        label: qsTr("The file to import")

        PathInput {
            id: path
        }
    }
    ProblemCallout {
        objectName: "import error"
        problem: importer.problem
    }
    Paragraph {
        objectName: "import summary"
        visible: importer.summary !== ""
        text: importer.summary
        color: Theme.text
    }
    ColumnLayout {
        spacing: 0

        Repeater {
            model: importer.samples

            IssueRow {
                required property importSample modelData

                ref: modelData.key
                text: modelData.title
                remark: modelData.state
                enabled: false
            }
        }
    }
    Callout {
        text: importer.warnings
    }
}
