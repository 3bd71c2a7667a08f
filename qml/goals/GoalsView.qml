pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Desk navigation

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.NewGoal
        onTriggered: namer.ask(qsTr("New goal"), "goal new", {}, null)
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Goals")

            Spacer {}
            UndoButton {}
            AppButton {
                objectName: "new goal"
                text: qsTr("New goal")
                iconName: "plus"
                primary: true
                onClicked: root.navigation.commands.run(Commands.NewGoal)
            }
        }
        ScrollColumn {
            margin: Theme.margin

            Repeater {
                model: root.navigation.goals.length

                GoalCard {
                    id: card

                    required property int index

                    navigation: root.navigation
                    goal: root.navigation.goals[card.index] ?? ({})
                    expanded: card.index < 4
                    onOptionPicked: id => {
                        const which = {
                            goal: card.goal.id
                        };
                        if (id === "edit") {
                            namer.ask(qsTr("Edit the goal"), "goal edit", which, card.goal);
                            return;
                        }
                        const dialog = id === "add" ? adder : deleter;
                        dialog.goal = card.goal;
                        dialog.open();
                        search.start();
                    }
                }
            }
        }
    }
    EmptyState {
        visible: root.navigation.goals.length === 0
        iconName: "goal"
        title: qsTr("No goals yet")
        text: qsTr("A goal gathers issues, and shows their progress, their code and their critical path.")
        action: qsTr("New goal")
        onTriggered: root.navigation.commands.run(Commands.NewGoal)
    }
    NameDialog {
        id: namer

        nameKey: "name"
    }
    FormDialog {
        id: adder

        property var goal: ({})

        title: qsTr("Add an issue to “%1”").arg(adder.goal.name ?? "")
        confirm: qsTr("Add")
        operation: "issue goal"
        acceptable: search.chosen !== ""
        args: ({
                ref: search.chosen,
                goal: adder.goal.id
            })

        IssueSearch {
            id: search

            project: Workspace.current
            onAccepted: adder.submit()
        }
    }
    FormDialog {
        id: deleter

        property var goal: ({})

        title: qsTr("Delete “%1”?").arg(deleter.goal.name ?? "")
        explanation: qsTr("Its issues stay. This cannot be undone.")
        confirm: qsTr("Delete")
        operation: "goal delete"
        args: ({
                goal: deleter.goal.id
            })
    }
}
