import QtQuick
import QtQuick.Layouts
import Deaddrop

// Links one issue to another, which is either given or searched for.
FormDialog {
    id: root

    // Each is `{name, title}`.
    property var from: ({})
    property var to: null
    readonly property string target: root.to?.name ?? search.chosen
    readonly property bool reversed: kind.current.startsWith("<")

    function link(from: var, to: var): void {
        root.from = from;
        root.to = to;
        root.open();
        search.start();
    }

    title: qsTr("Link “%1”").arg(root.from.title ?? "")
    confirm: qsTr("Link")
    operation: "issue link"
    acceptable: root.target !== ""
    args: ({
            ref: root.reversed ? root.target : root.from.name,
            kind: kind.current.replace("<", ""),
            target: root.reversed ? root.from.name : root.target
        })

    RowLayout {
        spacing: Theme.gap

        Picker {
            id: kind

            objectName: "link kind"
            options: Options.of(LinkKinds.options)
            current: "blocks"
            onPicked: id => kind.current = id
        }
        PlainLabel {
            Layout.fillWidth: true
            text: Format.line(root.to?.title ?? "")
        }
    }
    IssueSearch {
        id: search

        project: Workspace.current
        visible: !root.to
        except: root.from.name ?? ""
        placeholderText: qsTr("Search, or type LABEL#REF for an issue of a linked project")
        onAccepted: root.submit()
    }
}
