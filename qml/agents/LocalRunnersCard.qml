pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// What the person has set up to run on this machine.
Card {
    id: root

    required property Navigation navigation

    function begin(role: string): void {
        setup.begin(role);
    }

    spacing: Theme.margin

    LocalRunnerList {
        id: here

        project: root.navigation.project
    }
    RunnerDialog {
        id: setup

        project: root.navigation.project
        isOnShow: root.visible
        onSaved: name => here.start(name)
    }
    Paragraph {
        visible: here.runners.count === 0
        text: qsTr("Nothing is set up to run here. Start the gatekeeper, which drafts plans for you to approve, and one or more sandboxed agents to carry them out. They run until you stop them or quit Deaddrop.")
    }
    Repeater {
        model: here.runners

        LocalRunnerRow {
            id: runner

            onStartRequested: here.start(runner.key)
            onStopRequested: here.stop(runner.key)
            onResumeRequested: here.resume(runner.key)
            onSettingsRequested: setup.edit(runner.key)
            onRemovalRequested: {
                remover.name = runner.key;
                remover.isSandboxed = runner.role !== "gatekeeper";
                remover.open();
            }
        }
    }
    FormDialog {
        id: remover

        property string name
        property bool isSandboxed

        title: qsTr("Remove %1 from this machine").arg(remover.name)
        explanation: remover.isSandboxed ? qsTr("Its ticket is revoked, and its sandbox's files are deleted, with any work that it has not pushed. What it published stays.") : qsTr("Its settings are deleted. It stays a member, and its drafts stay in the inbox.")
        confirm: qsTr("Remove")
        destructive: true
        write: here.removing
        onSubmitted: here.remove(remover.name)
    }
}
