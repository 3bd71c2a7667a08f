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
    signal answered(relay: RelayCard, answer: string)

    function step(by: int): void {
        const at = root.relays.indexOf(root.currentKey);
        root.lastRow = Math.max(0, Math.min(root.count - 1, at < 0 ? root.lastRow : at + by));
        root.currentKey = root.relays.keyAt(root.lastRow);
        root.positionViewAtIndex(root.lastRow, ListView.Contain);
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
        onAnswered: answer => root.answered(card, answer)
    }
    Keys.onPressed: event => {
        const answer = {
            [Qt.Key_A]: "approve",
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
        else if (event.accepted && relay && root.armed && !event.isAutoRepeat && (root.mayDecide || answer === "open"))
            root.answered(relay, answer);
    }

    Timer {
        id: settling

        interval: 600
    }
    Connections {
        function onRowsChanged(): void {
            settling.restart();
        }

        target: root.relays
    }
}
