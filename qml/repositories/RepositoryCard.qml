import QtQuick
import QtQuick.Layouts
import Deaddrop

Card {
    id: root

    required property var repo
    readonly property string step: Workspace.current?.mirrors.activity[root.repo.id] ?? ""
    readonly property bool awaitsApproval: root.repo.errorCode === "not-approved"
    readonly property var lastForced: root.repo.forcedPushes?.[0]
    readonly property string facts: {
        if (!root.repo.fetchedAt)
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

    Task {
        id: allower

        operation: "repo allow"
        announcesErrors: true
    }
    RowLayout {
        spacing: Theme.gap

        Icon {
            name: root.repo.kind === "folder" ? "folder" : root.repo.kind === "workflow" ? "board" : "branch"
        }
        PlainLabel {
            text: root.repo.label ?? ""
            font: Theme.strong
        }
        Caption {
            Layout.fillWidth: true
            text: Format.line(root.repo.url ?? "")
            elide: Text.ElideMiddle
        }
        AppButton {
            objectName: "deepen"
            visible: Boolean(root.repo.shallow)
            enabled: root.step === ""
            quiet: true
            text: qsTr("Fetch older")
            tip: qsTr("200 more commits of each branch")
            onClicked: Workspace.current.mirrors.refresh(root.repo.id, 200)
        }
        AppButton {
            objectName: "refresh"
            visible: !root.awaitsApproval
            quiet: true
            iconName: root.step === "" ? "sync" : "close"
            tip: root.step === "" ? qsTr("Refresh") : qsTr("Cancel")
            onClicked: root.step === "" ? Workspace.current.mirrors.refresh(root.repo.id) : Workspace.current.mirrors.cancel(root.repo.id)
        }
        AppButton {
            objectName: "edit"
            visible: root.repo.kind !== "workflow" && !root.awaitsApproval
            quiet: true
            iconName: "edit"
            tip: qsTr("Edit the link")
            onClicked: root.editRequested()
        }
        AppButton {
            objectName: "remove"
            visible: root.repo.kind !== "workflow"
            quiet: true
            iconName: "trash"
            tip: qsTr("Remove the link")
            onClicked: root.removeRequested()
        }
    }
    Caption {
        objectName: "facts"
        Layout.fillWidth: true
        text: Format.line(root.step || root.facts)
        color: root.step === "" ? Theme.textSecondary : Theme.accent
    }
    Callout {
        objectName: "problem"
        text: root.repo.error ?? ""
        ink: root.awaitsApproval || root.repo.errorCode === "unreachable" ? Theme.warning : Theme.danger
        action: root.awaitsApproval ? qsTr("Allow on this machine") : root.step === "" ? qsTr("Try again") : ""
        onTriggered: {
            if (!root.awaitsApproval) {
                Workspace.current.mirrors.refresh(root.repo.id);
                return;
            }
            Workspace.current.mirrors.expectNew();
            allower.run({
                repo: root.repo.id
            });
        }
    }
    Callout {
        objectName: "forced"
        text: root.lastForced ? qsTr("%1 was force-pushed, from %2 to %3 (seen %4). Its earlier commits may be gone.").arg(root.lastForced.branch).arg(root.lastForced.from.slice(0, 8)).arg(root.lastForced.to.slice(0, 8)).arg(Format.ago(root.lastForced.time)) : ""
    }
    Callout {
        text: root.repo.skippedBranches > 0 ? qsTr("%n branch(es) left out, for an illegal name or for being too many.", "", root.repo.skippedBranches) : ""
    }
}
