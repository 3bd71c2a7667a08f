import QtQuick
import Deaddrop

ToolStrip {
    id: root

    required property graphSummary summary
    readonly property GraphNarrowing narrowing: GraphNarrowing {
        repo: repos.current
        goal: goals.current
        agent: agents.current
        state: states.current
    }

    function showEverything(): void {
        repos.current = goals.current = agents.current = states.current = "";
        root.narrowing.widen();
    }

    AppButton {
        objectName: "drop focus"
        visible: root.narrowing.focusTitle !== ""
        checked: true
        quiet: true
        text: qsTr("Around “%1”").arg(Format.shortened(root.narrowing.focusTitle, 24))
        trailingIcon: "close"
        onClicked: root.narrowing.dropFocus()
    }
    FilterPicker {
        id: repos

        fallback: qsTr("Repository")
        choices: Options.named(root.summary.repos)
    }
    FilterPicker {
        id: goals

        fallback: qsTr("Goal")
        choices: root.summary.goals
    }
    FilterPicker {
        id: agents

        fallback: qsTr("Agent")
        choices: Options.named(root.summary.agents)
    }
    FilterPicker {
        id: states

        fallback: qsTr("State")
        choices: Options.of(["ready", qsTr("Ready"), "blocked", qsTr("Blocked"), "claimed", qsTr("Claimed"), "waiting", qsTr("Needs you"), "done", qsTr("Done")])
    }
    MenuButton {
        objectName: "graph show"
        iconName: "eye"
        text: qsTr("Show")
        options: Options.ticked(Options.of(["finished", qsTr("Finished work"), "unlinked", qsTr("Unlinked issues"), "note", qsTr("Notes"), "goal", qsTr("Goals"), "commit", qsTr("Commits"), "repository", qsTr("Repositories"), "mentions", qsTr("Mentions in text")]), root.narrowing.shown)
        onPicked: id => root.narrowing.toggleShown(id)
    }
}
