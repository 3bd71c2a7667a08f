import QtQuick
import Deaddrop

// A question from Git or SSH.
FormDialog {
    id: root

    readonly property CredentialPrompter prompter: Workspace.prompter

    title: root.prompter.kind === "confirm" ? qsTr("Do you trust this server?") : qsTr("Git needs to sign in")
    explanation: Format.plain(root.prompter.prompt)
    confirm: root.prompter.kind === "confirm" ? qsTr("Trust it") : qsTr("Continue")
    onSubmitted: root.prompter.answer(root.prompter.kind === "confirm" ? "yes" : reply.text)
    onAboutToHide: root.prompter.refuse()

    Input {
        id: reply

        objectName: "answer input"
        visible: root.prompter.kind !== "confirm"
        echoMode: root.prompter.kind === "secret" ? TextInput.Password : TextInput.Normal
        Accessible.name: root.explanation
        onAccepted: root.submit()
    }
    Paragraph {
        visible: root.prompter.kind === "secret"
        font: Theme.meta
        text: qsTr("Deaddrop remembers this until you quit, and never saves it. Git's credential helper or your SSH agent does, if you have one.")
    }
    Connections {
        property string shown

        function onChanged(): void {
            if (shown === root.prompter.prompt)
                return;
            shown = root.prompter.prompt;
            reply.clear();
            root.visible = shown !== "";
            reply.forceActiveFocus();
        }

        target: root.prompter
    }
}
