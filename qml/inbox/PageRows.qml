pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// A page's blocks and its diff. It tells the pane which blocks each frame has drawn.
RowList {
    id: root

    required property InboxActions actions
    readonly property ReadingPane pane: root.actions.pane
    readonly property int inset: Math.max(root.width < Theme.scaled(600) ? Theme.margin : Theme.section, Math.round((root.width - Theme.columnWidth) / 2))

    function scrollBy(pixels: real): void {
        const top = root.originY - root.topMargin;
        root.contentY = Math.max(top, Math.min(root.contentY + pixels, root.originY + root.contentHeight + root.bottomMargin - root.height));
    }

    // Nothing counts that the button at the foot may cover, unless the page ends above the view's edge.
    function noteBlocksOnScreen(): void {
        const bottom = root.contentY + root.height - (root.contentHeight + root.topMargin <= root.height ? 0 : root.bottomMargin - Theme.small);
        for (let i = 0; i < root.contentItem.children.length; ++i) {
            const row = root.contentItem.children[i] as PageRow;
            if (row && row.visible && row.codeRow < 0)
                root.pane.noteOnScreen(row.block.key, root.contentY - row.y - Theme.tiny, bottom - row.y, row.height, row.width);
        }
        root.pane.weighAttention();
    }

    objectName: "page rows"
    model: root.pane.rows
    currentIndex: -1
    // Rows near the view are made at once. Qt 6.8 warns if a page goes while one is still being made for the cache.
    cacheBuffer: 0
    displayMarginBeginning: Theme.scaled(320)
    displayMarginEnd: Theme.scaled(320)
    topMargin: Theme.small
    bottomMargin: Theme.scaled(48)
    Accessible.role: Accessible.Document
    Accessible.name: root.pane.header.title
    delegate: PageRow {
        id: row

        width: root.width
        actions: root.actions
        inset: root.inset
        onFileRequested: file => root.positionViewAtIndex(root.pane.rows.rowOfCode(root.pane.review.changes.rowOfFile(file)), ListView.Beginning)
        onDraggedTo: y => root.pane.review.changes.select(root.indexAt(1, row.y + y) - root.pane.rows.rowOfCode(0), CodeModel.Both, true)
    }

    AppButton {
        objectName: "read on"
        parent: root
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        visible: root.pane.unread !== "" && (root.actions.verbs.length > 0 || root.pane.parts.length > 0)
        primary: true
        text: root.pane.unread
        trailingIcon: "chevron"
        tip: qsTr("You can decide once all of it has been on screen (A)")
        onClicked: root.pane.readOn()
    }
    Connections {
        // This comes once the layout of a frame is final, so that only what is really drawn counts.
        function onAfterAnimating(): void {
            root.noteBlocksOnScreen();
        }

        target: root.Window.window
        enabled: root.visible
    }
    Connections {
        function onScrollRequested(row: int, fraction: real): void {
            if (row === 0)
                root.positionViewAtBeginning();
            else
                root.positionViewAtIndex(row, ListView.Beginning);
            const item = root.itemAtIndex(row);
            if (item)
                root.scrollBy(item.y + fraction * item.height - Theme.section - root.contentY);
        }

        target: root.pane
    }
}
