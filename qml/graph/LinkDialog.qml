import QtQuick
import QtQuick.Layouts
import Deaddrop

// Links one issue to another, which is either given or searched for.
FormDialog {
    id: root

    required property Project project
    property string from
    property string fromTitle
    // Empty to search for it.
    property string to
    property string toTitle
    readonly property string target: root.to || search.chosen

    function link(from: string, fromTitle: string, to: string, toTitle: string): void {
        root.from = from;
        root.fromTitle = fromTitle;
        root.to = to;
        root.toTitle = toTitle;
        root.open();
        search.start();
    }

    title: qsTr("Link “%1”").arg(root.fromTitle)
    confirm: qsTr("Link")
    write: form.write
    acceptable: root.target !== ""
    onSubmitted: form.link(root.from, kind.current, root.target)

    LinkForm {
        id: form

        project: root.project
    }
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
            text: Format.line(root.toTitle)
        }
    }
    IssueSearch {
        id: search

        project: root.project
        visible: root.to === ""
        except: root.from
        placeholderText: qsTr("Search, or type LABEL#REF for an issue of a linked project")
        onAccepted: root.submit()
    }
}
