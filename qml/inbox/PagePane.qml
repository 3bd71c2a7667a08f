import QtQuick
import QtQuick.Layouts
import Deaddrop

// The reading pane. Only the page scrolls: its header and its buttons stay in view.
Rectangle {
    id: root

    required property InboxActions actions
    readonly property ReadingPane pane: root.actions.pane
    readonly property bool isTyping: writing.activeFocus || header.isTyping
    readonly property list<choice> snoozes: Options.of(root.pane.header.isSnoozed ? ["", qsTr("Bring it back now")] : ["1h", qsTr("Snooze for an hour"), "4h", qsTr("Snooze for four hours"), "tomorrow", qsTr("Snooze until tomorrow"), "monday", qsTr("Snooze until Monday")])

    signal focusReleased

    function offerSnooze(): void {
        header.offerSnooze();
    }

    // Whether the key is one that scrolls.
    function scrollFor(key: int, isShifted: bool): bool {
        // With an overlap, so that nothing passes unseen under the button at the foot.
        const page = rows.height - rows.bottomMargin - Theme.margin;
        if (key === Qt.Key_Space)
            rows.scrollBy(isShifted ? -page : page);
        else if (key === Qt.Key_PageDown || key === Qt.Key_PageUp)
            rows.scrollBy(key === Qt.Key_PageUp ? -page : page);
        else if (isShifted && Keyboard.down(key) !== 0)
            rows.scrollBy(Keyboard.down(key) * Theme.scaled(60));
        else if (key === Qt.Key_Home)
            rows.positionViewAtBeginning();
        else if (key === Qt.Key_End)
            rows.positionViewAtEnd();
        else
            return false;
        return true;
    }

    objectName: "page"
    color: root.pane.hasPage ? Theme.surface : Theme.canvas

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        PaneHeader {
            id: header

            visible: root.pane.hasPage
            actions: root.actions
            snoozes: root.snoozes
            inset: rows.inset
            onFocusReleased: root.focusReleased()
        }
        PageRows {
            id: rows

            visible: root.pane.hasPage
            actions: root.actions
        }
        Item {
            Layout.fillHeight: true
            visible: !root.pane.hasPage
        }
        FocusScope {
            id: writing

            Layout.fillWidth: true
            implicitHeight: remark.visible ? remark.implicitHeight : prompt.visible ? prompt.implicitHeight : 0

            LineRemark {
                id: remark

                width: parent.width
                review: root.pane.review
                takesFocus: true
                onVisibleChanged: {
                    if (!remark.visible)
                        root.focusReleased();
                }
            }
            PromptBox {
                id: prompt

                width: parent.width
                visible: prompt.isOpen && !remark.visible
                actions: root.actions
                inset: rows.inset
                onEnded: root.focusReleased()
            }
        }
        VerbBar {
            visible: !remark.visible && !prompt.isOpen && root.actions.verbs.length > 0
            actions: root.actions
            inset: rows.inset
            onUsed: root.focusReleased()
        }
    }
    EmptyState {
        objectName: "page gone"
        visible: root.pane.isGone && root.pane.list.rows.count > 0
        iconName: "check"
        title: qsTr("This no longer waits")
        text: qsTr("Someone has decided it, or it has become a part of another relay.")
        action: qsTr("Go to the next")
        onTriggered: root.pane.list.step(1)
    }
}
