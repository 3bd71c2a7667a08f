pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Deaddrop

ListView {
    id: root

    required property InboxModel relays
    required property bool mayDecide
    // The relay that the keyboard is on. If it goes or changes, keys act on nothing until another is chosen.
    property string currentKey
    property int lastRow: -1
    // For a moment after anything moves or appears, no relay takes a click or a key, so that neither can land
    // on one that the person has not had time to see.
    readonly property bool armed: !settling.running
    signal answered(relay: RelayCard, answer: string, about: string)

    function step(by: int): void {
        const at = root.relays.indexOf(root.currentKey);
        root.lastRow = Math.max(0, Math.min(root.count - 1, at < 0 ? root.lastRow : at + by));
        root.currentKey = root.relays.keyAt(root.lastRow);
        root.positionViewAtIndex(root.lastRow, ListView.Contain);
    }

    // Passes an answer on, unless it would decide what the person has not been shown. That is scrolled to instead.
    function answer(relay: RelayCard, answer: string, about: string): void {
        const unseen = root.relays.firstUnseen(relay.key);
        const passes = answer === "pick" ? !relay.picked : !Array.from(["reject", "ask", "open", "drop", "send back"]).includes(answer);
        if (unseen === 1 || !passes) {
            root.answered(relay, answer, about);
            return;
        }
        root.contentY = relay.y + unseen * relay.height - Theme.section;
        root.returnToBounds();
        settling.restart();
        Workspace.notice(qsTr("This part of the relay had not been on screen. Read it, and then decide."));
    }
    function isInView(relay: RelayCard): bool {
        const shown = Math.min(relay.y + relay.height, root.contentY + root.height) - Math.max(relay.y, root.contentY);
        return shown >= Math.min(relay.height, root.height) / 2;
    }

    model: root.relays
    spacing: Theme.gap
    topMargin: Theme.small
    bottomMargin: Theme.section
    clip: true
    activeFocusOnTab: true
    keyNavigationEnabled: false
    currentIndex: -1
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Relays")
    ScrollBar.vertical: Scroller {}
    onVisibleChanged: settling.restart()
    onYChanged: settling.restart()
    delegate: RelayCard {
        id: card

        // A list view sets its delegates' x itself.
        transform: Translate {
            x: Math.round((root.width - card.width) / 2)
        }
        width: Math.min(root.width - 2 * Theme.section, Theme.columnWidth)
        current: root.activeFocus && card.key === root.currentKey
        picked: root.relays.picked.includes(card.key)
        mayDecide: root.mayDecide
        armed: root.armed
        dropped: Array.from(root.relays.dropped)
        onAnswered: (answer, about) => root.answer(card, answer, about)
    }
    Keys.onPressed: event => {
        const answer = {
            [Qt.Key_A]: "approve",
            [Qt.Key_B]: "send back",
            [Qt.Key_R]: "reject",
            [Qt.Key_E]: "edit",
            [Qt.Key_Q]: "ask",
            [Qt.Key_X]: "pick",
            [Qt.Key_Return]: "open"
        }[event.key];
        const by = [Qt.Key_Down, Qt.Key_J].includes(event.key) ? 1 : [Qt.Key_Up, Qt.Key_K].includes(event.key) ? -1 : 0;
        const relay = root.itemAtIndex(root.relays.indexOf(root.currentKey)) as RelayCard;
        event.accepted = event.modifiers === Qt.NoModifier && (by !== 0 || answer !== undefined);
        if (event.accepted && by !== 0)
            root.step(by);
        else if (event.accepted && root.relays.indexOf(root.currentKey) >= 0 && !(relay && root.isInView(relay))) {
            root.step(0);
            settling.restart();
        } else if (event.accepted && relay && root.armed && !event.isAutoRepeat && (root.mayDecide || answer === "open"))
            root.answer(relay, answer === "approve" ? relay.mainVerb : answer, "");
    }

    Timer {
        id: settling

        interval: 600
    }
    Connections {
        // This comes once the layout of a frame is final, so that only what is really drawn counts.
        function onAfterAnimating(): void {
            for (let i = 0; i < root.contentItem.children.length; ++i) {
                const relay = root.contentItem.children[i] as RelayCard;
                // The padding at a card's edges need not be seen.
                if (relay && relay.visible && relay.height > 0)
                    root.relays.noteOnScreen(relay.key, (root.contentY - relay.y - Theme.gap) / relay.height, (root.contentY + root.height - relay.y + Theme.gap) / relay.height);
            }
        }

        target: root.Window.window
        enabled: root.visible
    }
    Connections {
        function onRowsChanged(): void {
            settling.restart();
        }

        target: root.relays
    }
}
