pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// The sidebar's rows for the boards in use, or for those of closed issues and the agents' memory.
Repeater {
    id: root

    required property Navigation navigation
    required property bool aside

    signal menuRequested(at: point)

    model: root.navigation.catalogue.boards

    NavRow {
        id: row

        required property boardSummary modelData

        objectName: "nav board " + row.modelData.title
        visible: row.modelData.isAside === root.aside
        text: row.modelData.shownTitle
        iconName: row.modelData.closed ? "closed" : root.aside ? "note" : "board"
        current: root.navigation.view === Navigation.Board && root.navigation.board.id === row.modelData.id
        onClicked: root.navigation.showBoard(row.modelData.id)
        onMenuRequested: at => {
            root.navigation.showBoard(row.modelData.id);
            root.menuRequested(at);
        }
    }
}
