import QtQuick
import Deaddrop

// Says why the inbox's list has no rows.
EmptyState {
    id: root

    required property Navigation navigation
    required property InboxList inbox
    readonly property bool hasGate: root.navigation.status.isProtected
    readonly property bool offersQuiet: root.inbox.tab === InboxList.NeedsYou && root.inbox.quiet > 0

    objectName: "inbox empty"
    iconName: !root.hasGate ? "shield" : root.inbox.isFiltered ? "filter" : "check"
    title: {
        if (!root.hasGate)
            return qsTr("There is no gate here yet");
        if (root.inbox.isFiltered)
            return qsTr("Nothing matches");
        return root.inbox.tab === InboxList.NeedsYou ? qsTr("Nothing needs you") : root.inbox.tab === InboxList.Quiet ? qsTr("Nothing is waiting") : qsTr("Nothing is snoozed");
    }
    text: {
        if (!root.hasGate)
            return qsTr("The inbox fills once the board is protected and this machine has joined it.");
        if (root.inbox.isFiltered || root.inbox.tab === InboxList.Snoozed)
            return "";
        return root.inbox.tab === InboxList.NeedsYou ? qsTr("The gatekeeper's plans, and the agents' questions and finished work, come here for you to decide.") : qsTr("What agents do without asking for anything is listed here. The gatekeeper sees none of it until you approve it.");
    }
    action: root.inbox.isFiltered ? qsTr("Clear the filters") : root.offersQuiet ? qsTr("See what can wait") : qsTr("Go to the board")
    onTriggered: {
        if (root.inbox.isFiltered)
            root.inbox.clearFilters();
        else if (root.offersQuiet)
            root.inbox.tab = InboxList.Quiet;
        else
            root.navigation.show(Navigation.Board);
    }
}
