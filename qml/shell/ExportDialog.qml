import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    title: qsTr("Export")
    confirm: qsTr("Export")
    operation: "export"
    acceptable: path.text.trim() !== ""
    args: ({
            what: what.current,
            format: format.current,
            out: path.text
        })
    onSucceeded: reply => Workspace.notice(qsTr("Saved as %1.").arg(reply.file))

    RowLayout {
        spacing: Theme.gap

        Picker {
            id: what

            options: Options.of(["issues", qsTr("All issues"), "log", qsTr("The audit trail")])
            current: "issues"
            onPicked: id => what.current = id
        }
        Picker {
            id: format

            options: Options.of(["csv", "CSV", "json", "JSON", "markdown", "Markdown"])
            current: "csv"
            onPicked: id => format.current = id
        }
    }
    Field {
        label: qsTr("The file to write")

        PathInput {
            id: path

            saving: true
        }
    }
}
