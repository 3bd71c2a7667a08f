import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Deaddrop

// Says something in passing, at the foot of the window. Only the button of a problem's remedy takes a click.
Surface {
    id: root

    property problem problem
    property bool offersRemedy: false

    function say(text: string, offersRemedy: bool): void {
        label.text = Format.plain(together.running ? label.text + "\n" + text : text);
        together.restart();
        root.offersRemedy = offersRemedy;
        timer.restart();
    }

    objectName: "toast"
    parent: T.Overlay.overlay
    // Over the sidebar, where it covers nothing that is being decided.
    x: Theme.mirrored ? parent.width - width - Theme.gap : Theme.gap
    y: parent.height - height - Theme.scaled(72)
    z: 10
    width: row.width + 2 * Theme.margin
    height: row.height + 2 * Theme.padding
    visible: timer.running
    color: Theme.text
    border.width: 0
    Accessible.role: Accessible.AlertMessage
    Accessible.name: label.text

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: Theme.padding

        PlainLabel {
            id: label

            Layout.maximumWidth: Theme.scaled(root.offersRemedy ? 300 : 420)
            wrapMode: Text.Wrap
            color: Theme.canvas
        }
        AppButton {
            objectName: "toast action"
            visible: root.offersRemedy
            text: root.problem.action
            onClicked: {
                timer.stop();
                Workspace.remedy(root.problem);
            }
        }
    }
    // What a write did, and a reservation about it, come one after the other and are shown as one.
    Timer {
        id: together

        interval: 0
    }
    Timer {
        id: timer

        interval: (root.offersRemedy ? 6000 : 2500) + 40 * label.text.length
    }
    Connections {
        function onNotice(text: string): void {
            root.say(text, false);
        }
        function onFailed(failure: problem): void {
            root.problem = failure;
            root.say(failure.text, failure.action !== "");
        }

        target: Workspace
    }
}
