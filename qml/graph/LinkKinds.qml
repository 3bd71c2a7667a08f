pragma Singleton
import QtQuick

// The wording for each kind of edge, read from either end.
QtObject {
    id: root

    // In the order of GraphEdge::Kind. The first six are links.
    readonly property list<string> ids: ["blocks", "parent-of", "relates", "duplicates", "discovered-from", "supersedes", "mentions", "member-of", "implements", "holds"]
    readonly property list<string> forwards: [qsTr("Blocks"), qsTr("Parent of"), qsTr("Relates to"), qsTr("Duplicates"), qsTr("Found in"), qsTr("Replaces"), qsTr("Mentions"), qsTr("In the goal"), qsTr("Commit for"), qsTr("Holds")]
    readonly property list<string> backwards: [qsTr("Blocked by"), qsTr("Part of"), qsTr("Relates to"), qsTr("Duplicated by"), qsTr("Led to"), qsTr("Replaced by")]
    // Ids and titles in turn, for Options.of. The ids are as LinkForm takes them.
    readonly property list<string> options: ["blocks", qsTr("Blocks"), "<blocks", qsTr("Blocked by"), "parent-of", qsTr("Parent of"), "<parent-of", qsTr("Part of"), "relates", qsTr("Relates to"), "duplicates", qsTr("Duplicates"), "discovered-from", qsTr("Found in"), "supersedes", qsTr("Replaces")]

    function title(kind: string, forwards: bool): string {
        return (forwards ? root.forwards : root.backwards)[Array.from(root.ids).indexOf(kind)] ?? "";
    }
}
