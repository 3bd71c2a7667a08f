import QtQuick
import Deaddrop

// Says what went wrong, with a button for the remedy if there is one. Hidden while nothing is wrong.
Callout {
    id: root

    required property problem problem

    text: root.problem.text
    ink: Theme.danger
    action: root.problem.action
    onTriggered: Workspace.remedy(root.problem)
}
