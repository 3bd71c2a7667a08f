import QtQuick
import Deaddrop

ToolStrip {
    id: root

    required property var summary
    required property string focusTitle
    readonly property string goal: goals.current
    readonly property bool narrows: repos.current + goals.current + agents.current + states.current + root.focusTitle !== ""
    property var shown: ["note", "goal", "commit", "mentions"]
    readonly property var kinds: ["note", "goal", "commit", "repository", "mentions"]
    readonly property var filter: ({
            repo: repos.current,
            goal: goals.current,
            agent: agents.current,
            state: states.current,
            finished: root.shown.includes("finished") || root.focusTitle !== "",
            unlinked: root.shown.includes("unlinked") || agents.current + states.current !== "",
            without: root.kinds.filter(kind => !root.shown.includes(kind))
        })

    signal focusDropped

    function showEverything(): void {
        repos.current = goals.current = agents.current = states.current = "";
        root.shown = root.shown.concat(["finished", "unlinked"]);
        root.focusDropped();
    }

    AppButton {
        objectName: "drop focus"
        visible: root.focusTitle !== ""
        checked: true
        quiet: true
        text: qsTr("Around “%1”").arg(Format.shortened(root.focusTitle, 24))
        trailingIcon: "close"
        onClicked: root.focusDropped()
    }
    FilterPicker {
        id: repos

        fallback: qsTr("Repository")
        choices: Options.of(Array.of().concat(...(root.summary.repos ?? []).map(repo => [repo.id, repo.title])))
    }
    FilterPicker {
        id: goals

        fallback: qsTr("Goal")
        choices: Options.of(Array.of().concat(...(root.summary.goals ?? []).map(goal => [goal.id, goal.title])))
    }
    FilterPicker {
        id: agents

        fallback: qsTr("Agent")
        choices: Options.named(root.summary.agents ?? [])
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
        options: Options.ticked(Options.of(["finished", qsTr("Finished work"), "unlinked", qsTr("Unlinked issues"), "note", qsTr("Notes"), "goal", qsTr("Goals"), "commit", qsTr("Commits"), "repository", qsTr("Repositories"), "mentions", qsTr("Mentions in text")]), root.shown)
        onPicked: id => root.shown = root.shown.includes(id) ? root.shown.filter(other => other !== id) : root.shown.concat([id])
    }
}
