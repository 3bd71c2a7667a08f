pragma Singleton
import QtQuick

QtObject {
    id: root

    // In the order of GraphEdge::Kind. The first six are links.
    readonly property var ids: ["blocks", "parent-of", "relates", "duplicates", "discovered-from", "supersedes", "mentions", "member-of", "implements", "holds"]
    readonly property var forwards: [qsTr("Blocks"), qsTr("Parent of"), qsTr("Relates to"), qsTr("Duplicates"), qsTr("Found in"), qsTr("Supersedes"), qsTr("Mentions"), qsTr("In the goal"), qsTr("Commit for"), qsTr("Holds")]
    readonly property var backwards: [qsTr("Blocked by"), qsTr("Part of"), qsTr("Relates to"), qsTr("Duplicated by"), qsTr("Led to"), qsTr("Replaced by")]
    // An id that starts with "<" is the link the other way round.
    readonly property var options: {
        const options = [];
        for (let i = 0; i < 6; ++i) {
            options.push(root.ids[i], root.forwards[i]);
            if (i < 2)
                options.push("<" + root.ids[i], root.backwards[i]);
        }
        return options;
    }

    function title(kind: string, forwards: bool): string {
        return (forwards ? root.forwards : root.backwards)[root.ids.indexOf(kind)] ?? "";
    }
}
