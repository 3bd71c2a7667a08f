import QtQuick
import QtQuick.Layouts
import Deaddrop

Card {
    id: root

    required property Repositories repositories
    required property repositoryFacts repo
    readonly property string facts: {
        if (root.repo.fetchedAt === "")
            return qsTr("Not fetched yet");
        const parts = [qsTr("%n commit(s)", "", root.repo.commits), qsTr("%n branch(es)", "", root.repo.branchCount), Format.bytes(root.repo.bytes), qsTr("checked %1").arg(Format.ago(root.repo.fetchedAt))];
        if (root.repo.hasBoard)
            parts.push(qsTr("has a board of its own"));
        return parts.join(" · ");
    }

    signal editRequested
    signal removeRequested

    objectName: "repository " + root.repo.label
    spacing: Theme.gap

    RowLayout {
        spacing: Theme.gap

        Icon {
            name: root.repo.isFolder ? "folder" : root.repo.isWorkflow ? "board" : "branch"
        }
        PlainLabel {
            text: root.repo.label
            font: Theme.strong
        }
        Caption {
            Layout.fillWidth: true
            text: Format.line(root.repo.url)
            elide: Text.ElideMiddle
        }
        AppButton {
            objectName: "deepen"
            visible: root.repo.shallow
            enabled: root.repo.step === ""
            quiet: true
            text: qsTr("Fetch older")
            tip: qsTr("200 more commits of each branch")
            onClicked: root.repositories.fetchOlder(root.repo.id)
        }
        AppButton {
            objectName: "refresh"
            visible: !root.repo.awaitsApproval
            quiet: true
            iconName: root.repo.step === "" ? "sync" : "close"
            tip: root.repo.step === "" ? qsTr("Refresh") : qsTr("Cancel")
            onClicked: root.repositories.refreshOrCancel(root.repo.id)
        }
        AppButton {
            objectName: "edit"
            visible: root.repo.mayEdit
            quiet: true
            iconName: "edit"
            tip: qsTr("Edit the link")
            onClicked: root.editRequested()
        }
        AppButton {
            objectName: "remove"
            visible: root.repo.mayRemove
            quiet: true
            iconName: "trash"
            tip: qsTr("Remove the link")
            onClicked: root.removeRequested()
        }
    }
    Caption {
        objectName: "facts"
        Layout.fillWidth: true
        text: Format.line(root.repo.step || root.facts)
        color: root.repo.step === "" ? Theme.textSecondary : Theme.accent
    }
    Callout {
        objectName: "problem"
        text: root.repo.problem
        ink: root.repo.awaitsApproval || root.repo.isUnreachable ? Theme.warning : Theme.danger
        action: root.repo.awaitsApproval ? qsTr("Allow on this machine") : root.repo.step === "" ? qsTr("Try again") : ""
        onTriggered: root.repositories.remedy(root.repo.id)
    }
    Callout {
        objectName: "forced"
        text: root.repo.forcedBranch !== "" ? qsTr("%1 was force-pushed, from %2 to %3 (seen %4). Its earlier commits may be gone.").arg(root.repo.forcedBranch).arg(root.repo.forcedFrom).arg(root.repo.forcedTo).arg(Format.ago(root.repo.forcedAt)) : ""
    }
    Callout {
        text: root.repo.skippedBranches > 0 ? qsTr("%n branch(es) left out, for an illegal name or for being too many.", "", root.repo.skippedBranches) : ""
    }
}
