import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

// A program's output as plain text. It follows the end unless the person has scrolled away from it.
Surface {
    id: root

    required property string text

    height: Math.min(scroller.contentHeight, Theme.scaled(260))
    color: Theme.canvas

    Flickable {
        id: scroller

        property bool follows: true

        function follow(): void {
            if (scroller.follows)
                scroller.contentY = Math.max(0, scroller.contentHeight - scroller.height);
        }

        anchors.fill: parent
        contentHeight: words.implicitHeight + 2 * Theme.padding
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        ScrollBar.vertical: Scroller {
            id: bar
        }
        onContentYChanged: {
            if (scroller.moving || bar.pressed)
                scroller.follows = scroller.contentY >= scroller.contentHeight - scroller.height - Theme.gap;
        }
        onContentHeightChanged: settled.restart()
        onHeightChanged: settled.restart()

        // The two heights change one after the other.
        Timer {
            id: settled

            interval: 0
            onTriggered: scroller.follow()
        }
        Paragraph {
            id: words

            objectName: "output"
            x: Theme.padding
            y: Theme.padding
            width: root.width - Theme.padding - Theme.page - Theme.gap
            text: root.text === "" ? qsTr("Nothing yet.") : Format.plain(root.text)
            font: Theme.code
            color: root.text === "" ? Theme.textMuted : Theme.text
        }
    }
    AppButton {
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        y: Theme.small + Theme.tiny
        visible: root.text !== ""
        quiet: true
        iconName: "copy"
        tip: qsTr("Copy")
        onClicked: Format.copy(Format.plain(root.text))
    }
}
