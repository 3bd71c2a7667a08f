import QtQuick
import Deaddrop

// Takes what one agent wrote since some moment off the board.
QuarantineDialog {
    id: root

    required property Project project
    property string name
    // When it last claimed an issue. Empty if that is not known.
    property string lastClaimed

    function offer(name: string, lastClaimed: string): void {
        root.name = name;
        root.lastClaimed = lastClaimed;
        root.choose(lastClaimed || "1h");
    }
    function choose(moment: string): void {
        since.current = moment;
        root.form.chooseAuthor(root.name, moment === "ever" ? "" : moment);
    }

    title: qsTr("Undo what %1 did").arg(root.name)
    explanation: qsTr("Its changes come off the board on every machine, and you can put them back from the inbox's history. Commits that it pushed stay in their repositories.")
    confirm: qsTr("Undo these changes")
    mayPurge: false
    form: QuarantineForm {
        project: root.project
    }

    above: Picker {
        id: since

        objectName: "since"
        options: Options.of((root.lastClaimed === "" ? [] : [root.lastClaimed, qsTr("Since it took its last order")]).concat(["15m", qsTr("In the last 15 minutes"), "1h", qsTr("In the last hour"), "1d", qsTr("In the last day"), "1w", qsTr("In the last week"), "ever", qsTr("Ever")]))
        tip: qsTr("Since")
        onPicked: id => root.choose(id)
    }
}
