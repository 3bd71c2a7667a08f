pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

ViewHeader {
    id: root

    required property InboxList inbox
    required property int needsPerson

    signal chosen

    component Tab: AppButton {
        id: tab

        // An InboxList.Tab.
        required property int place
        required property string title
        property int count: 0

        quiet: true
        checked: root.inbox.tab === tab.place
        text: tab.count > 0 ? tab.title + "  " + tab.count : tab.title
        Accessible.role: Accessible.PageTab
        onClicked: {
            root.inbox.tab = tab.place;
            root.chosen();
        }
    }

    title: qsTr("Inbox")

    Tab {
        objectName: "tab urgent"
        place: InboxList.NeedsYou
        //: What waits for a decision of the person who reads this.
        title: qsTr("Needs you")
        count: root.needsPerson
    }
    Tab {
        objectName: "tab quiet"
        place: InboxList.Quiet
        //: A tab of the inbox, for what needs no decision soon.
        title: qsTr("Can wait")
        tip: qsTr("What agents did without asking for anything. The gatekeeper sees none of it until you approve it.")
        count: root.inbox.quiet
    }
    Tab {
        objectName: "tab snoozed"
        visible: root.inbox.snoozed > 0 || checked
        place: InboxList.Snoozed
        //: A tab of the inbox, for what the person has put off.
        title: qsTr("Snoozed")
        count: root.inbox.snoozed
    }
    Tab {
        objectName: "tab history"
        place: InboxList.History
        title: qsTr("History")
    }
    Spacer {}
}
