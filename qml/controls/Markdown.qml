pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Markdown from a safe subset. A link shows where it really leads before it opens.
TextEdit {
    id: root

    property alias source: document.source
    // The issues that refs may link to.
    property alias mentions: document.mentions
    property string pending

    signal issueRequested(issue: string)

    Layout.fillWidth: true
    text: document.html
    textFormat: TextEdit.RichText
    readOnly: true
    selectByMouse: true
    clip: true
    wrapMode: TextEdit.Wrap
    font: Theme.prose
    color: Theme.text
    selectionColor: Theme.accentFill
    selectedTextColor: Theme.textOnAccent
    Accessible.role: Accessible.StaticText
    Accessible.name: root.source
    onLinkActivated: link => {
        if (link.startsWith("issue:"))
            root.issueRequested(link.slice(6));
        else if (document.targetOf(link) === "")
            Workspace.notice(qsTr("Only web and mail links can be opened."));
        else
            root.pending = document.targetOf(link);
    }

    MarkdownDocument {
        id: document

        colours: Theme.colours
    }
    HoverHandler {
        cursorShape: root.hoveredLink === "" ? Qt.IBeamCursor : Qt.PointingHandCursor
    }
    Tip {
        visible: text !== ""
        text: document.previewOf(root.hoveredLink)
    }
    Instantiator {
        model: root.pending === "" ? 0 : 1

        FormDialog {
            id: opener

            required property int index

            host: root
            visible: true
            title: qsTr("Open this link?")
            confirm: qsTr("Open")
            onSubmitted: {
                Qt.openUrlExternally(root.pending);
                opener.close();
            }
            onClosed: root.pending = ""

            CopyBox {
                objectName: "link target"
                text: root.pending
            }
        }
    }
}
