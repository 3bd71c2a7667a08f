import QtQuick
import QtQuick.Dialogs
import Deaddrop

// Adds a link, or edits one.
FormDialog {
    id: root

    required property Project project

    function link(): void {
        form.beginNew();
        root.open();
        address.forceActiveFocus();
    }

    function edit(repo: repositoryFacts): void {
        form.beginEditing(repo);
        root.open();
        label.forceActiveFocus();
    }

    title: form.isNew ? qsTr("Link a repository") : qsTr("Edit %1").arg(form.oldLabel)
    explanation: form.isNew ? qsTr("A URL is linked for every member. A folder is linked on this machine only.") : ""
    confirm: form.isNew ? qsTr("Link") : qsTr("Save")
    write: form.saving
    acceptable: form.acceptable
    onSubmitted: form.save()

    RepositoryForm {
        id: form

        project: root.project
    }
    Fact {
        visible: form.isNew
        label: qsTr("Address")

        Input {
            id: address

            objectName: "address input"
            width: Theme.cardWidth
            placeholderText: qsTr("A URL, or a folder's path")
            text: form.address
            onTextChanged: form.address = address.text
            onAccepted: root.submit()
        }
        AppButton {
            text: qsTr("Choose a folder…")
            onClicked: folders.open()
        }
    }
    Fact {
        label: qsTr("Label")

        Input {
            id: label

            objectName: "label input"
            width: Theme.cardWidth
            placeholderText: qsTr("By default, the end of the address")
            text: form.label
            onTextChanged: form.label = label.text
            onAccepted: root.submit()
        }
    }
    Fact {
        label: qsTr("Branches")

        Picker {
            options: Options.of(["all", qsTr("All branches"), "default", qsTr("Only the default branch")])
            current: form.branches
            onPicked: id => form.branches = id
        }
    }
    Fact {
        label: qsTr("History")

        Picker {
            options: Options.of(["board", qsTr("Since this project began"), "date", qsTr("Since a date"), "depth", qsTr("The latest commits"), "all", qsTr("All of it")])
            current: form.history
            onPicked: id => form.history = id
        }
        Input {
            id: amount

            width: Theme.scaled(140)
            visible: form.needsAmount
            placeholderText: form.history === "date" ? qsTr("YYYY-MM-DD") : qsTr("How many")
            text: form.amount
            onTextChanged: form.amount = amount.text
            onAccepted: root.submit()
        }
    }
    FolderDialog {
        id: folders

        onAccepted: form.address = Format.localPath(folders.selectedFolder)
    }
}
