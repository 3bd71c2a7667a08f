import QtQuick
import Deaddrop

// Quits, and asks first if that would end something that runs on this machine.
FormDialog {
    id: root

    property int running: 0

    // Returns whether it has to ask.
    function request(): bool {
        root.running = RunningHere.count(Workspace);
        if (root.running === 0)
            Qt.exit(0);
        else
            root.open();
        return root.running > 0;
    }

    title: qsTr("Quit, and stop what runs here?")
    explanation: qsTr("Running on this machine: %1. Their work is ended, and the orders that they hold go back to the others.").arg(root.running)
    confirm: qsTr("Stop and quit")
    destructive: true
    onSubmitted: Qt.exit(0)
}
