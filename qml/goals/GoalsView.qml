pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.NewGoal
        onTriggered: {
            goalEditor.choose("");
            namer.ask(qsTr("New goal"), "", "");
        }
    }
    GoalList {
        id: goals

        catalogue: root.navigation.catalogue
    }
    GoalEditor {
        id: goalEditor

        project: root.navigation.project
        catalogue: root.navigation.catalogue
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
                model: goals

                GoalCard {
                    id: card

                    required property int index

                    navigation: root.navigation
                    expanded: card.index < 4
                    onAddRequested: {
                        goalEditor.choose(card.key);
                        adder.open();
                        search.start();
                    }
                    onEditRequested: {
                        goalEditor.choose(card.key);
                        namer.ask(qsTr("Edit the goal"), goalEditor.name, goalEditor.description);
                    }
                    onDeleteRequested: {
                        goalEditor.choose(card.key);
                        deleter.open();
                    }
                }
            }
        }
    }
    EmptyState {
        visible: goals.count === 0
        iconName: "goal"
        title: qsTr("No goals yet")
        text: qsTr("A goal gathers issues, and shows their progress, their code and their critical path.")
        action: qsTr("New goal")
        onTriggered: root.navigation.commands.run(Commands.NewGoal)
    }
    NameDialog {
        id: namer

        write: goalEditor.saving
        onAboutToShow: targetDate.value = goalEditor.target
        onNamed: (name, description) => goalEditor.save(name, description, targetDate.value)

        DatePicker {
            id: targetDate

            objectName: "target date"
            fallback: qsTr("Target date")
            onPicked: value => targetDate.value = value
        }
    }
    FormDialog {
        id: adder

        title: qsTr("Add an issue to “%1”").arg(goalEditor.name)
        confirm: qsTr("Add")
        write: goalEditor.adding
        acceptable: search.chosen !== ""
        onSubmitted: goalEditor.addIssue(search.chosen)

        IssueSearch {
            id: search

            project: root.navigation.project
            onAccepted: adder.submit()
        }
    }
    FormDialog {
        id: deleter

        title: qsTr("Delete “%1”?").arg(goalEditor.name)
        explanation: qsTr("Its issues stay. This cannot be undone.")
        confirm: qsTr("Delete")
        destructive: true
        write: goalEditor.removing
        onSubmitted: goalEditor.remove()
    }
}
