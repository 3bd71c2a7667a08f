import QtQuick
import Deaddrop

// A question from Git or SSH.
FormDialog {
    id: root

    readonly property Asker asker: Project.asker

    title: root.asker.kind === "confirm" ? qsTr("Do you trust this server?") : qsTr("Git needs to sign in")
    explanation: Format.plain(root.asker.prompt)
    confirm: root.asker.kind === "confirm" ? qsTr("Trust it") : qsTr("Continue")
    onSubmitted: root.asker.answer(root.asker.kind === "confirm" ? "yes" : reply.text)
    onAboutToHide: root.asker.refuse()

    Input {
        id: reply

        objectName: "answer input"
        visible: root.asker.kind !== "confirm"
        echoMode: root.asker.kind === "secret" ? TextInput.Password : TextInput.Normal
        Accessible.name: root.explanation
        onAccepted: root.submit()
    }
    Paragraph {
        visible: root.asker.kind === "secret"
        font: Theme.meta
        text: qsTr("Deaddrop does not keep this. Git's credential helper or your SSH agent does, if you have one.")
    }
    Connections {
        property string shown

        function onChanged(): void {
            if (shown === root.asker.prompt)
                return;
            shown = root.asker.prompt;
            reply.clear();
            root.visible = shown !== "";
            reply.forceActiveFocus();
        }

        target: root.asker
    }
}
