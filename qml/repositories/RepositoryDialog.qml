import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

// Adds a link, or edits one.
FormDialog {
    id: root

    property var repo: null

    function edit(repo: var): void {
        root.repo = repo;
        address.text = repo?.url ?? "";
        label.text = repo?.label ?? "";
        branches.current = repo?.branches ?? "all";
        const since = repo?.since ?? "board";
        history.current = repo?.depth > 0 ? "depth" : since === "board" || since === "all" ? since : "date";
        amount.text = history.current === "depth" ? repo.depth : history.current === "date" ? since : "";
        root.open();
        (repo ? label : address).forceActiveFocus();
    }

    title: root.repo ? qsTr("Edit %1").arg(root.repo.label) : qsTr("Link a repository")
    explanation: root.repo ? "" : qsTr("A URL is linked for every member. A folder is linked on this machine only.")
    confirm: root.repo ? qsTr("Save") : qsTr("Link")
    operation: root.repo ? "repo edit" : "repo add"
    acceptable: address.text.trim() !== "" && (history.current !== "depth" || Number(amount.text) >= 1)
    args: ({
            [root.repo ? "repo" : "address"]: root.repo?.id ?? address.text,
            label: label.text,
            branches: branches.current,
            since: history.current === "date" ? amount.text : history.current === "all" ? "all" : "board",
            depth: history.current === "depth" ? Math.floor(Number(amount.text)) : 0
        })
    onSubmitted: Workspace.current.mirrors.expectNew()

    RowLayout {
        visible: !root.repo
        spacing: Theme.gap

        Input {
            id: address

            objectName: "address input"
            placeholderText: qsTr("A URL, or a folder's path")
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
            onAccepted: root.submit()
        }
    }
    Fact {
        label: qsTr("Branches")

        Picker {
            id: branches

            options: Options.of(["all", qsTr("All branches"), "default", qsTr("Only the default branch")])
            onPicked: id => branches.current = id
        }
    }
    Fact {
        label: qsTr("History")

        Picker {
            id: history

            options: Options.of(["board", qsTr("Since this project began"), "date", qsTr("Since a date"), "depth", qsTr("The latest commits"), "all", qsTr("All of it")])
            onPicked: id => history.current = id
        }
        Input {
            id: amount

            width: Theme.scaled(140)
            visible: history.current === "date" || history.current === "depth"
            placeholderText: history.current === "date" ? qsTr("YYYY-MM-DD") : qsTr("How many")
            onAccepted: root.submit()
        }
    }
    FolderDialog {
        id: folders

        onAccepted: address.text = Format.localPath(folders.selectedFolder)
    }
}
