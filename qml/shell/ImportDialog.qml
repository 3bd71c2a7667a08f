pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    readonly property var found: preview.active && preview.error === "" ? preview.fields : ({})

    title: qsTr("Import issues")
    explanation: qsTr("From Beads' JSONL, the JSON of “gh issue list”, or CSV from Jira, Linear or a spreadsheet. The gatekeeper sees none of it until you approve it.")
    confirm: qsTr("Import")
    operation: "import"
    acceptable: root.found.created > 0
    args: ({
            file: path.text
        })
    onSucceeded: reply => Workspace.notice(qsTr("Imported %n issue(s).", "", reply.created))

    LiveQuery {
        id: preview

        operation: "import"
        active: root.visible && path.text !== ""
        delay: 500
        args: ({
                file: path.text,
                preview: true
            })
    }
    PathInput {
        id: path

        placeholderText: qsTr("The file to import")
    }
    Callout {
        objectName: "import error"
        text: preview.active ? preview.error : ""
        ink: Theme.danger
    }
    Paragraph {
        objectName: "import summary"
        visible: root.found.format !== undefined
        text: qsTr("%1. New issues: %2. Links: %3. Deleted there, or here already: %4.").arg(root.found.format).arg(root.found.created).arg(root.found.links).arg(root.found.skipped)
        color: Theme.text
    }
    ColumnLayout {
        spacing: 0

        Repeater {
            model: root.found.sample ?? []

            IssueRow {
                required property var modelData

                ref: modelData.ref ?? ""
                text: modelData.title
                remark: modelData.lane
                enabled: false
            }
        }
    }
    Callout {
        text: (root.found.warnings ?? []).join(" ")
    }
}
