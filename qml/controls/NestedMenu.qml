import QtQuick
import Deaddrop

// A menu of which some options lead to a second one, in its place.
Item {
    id: root

    required property list<choice> options
    // The id of the option whose menu is open, and what is in that.
    property string branch
    required property list<choice> branchOptions
    property point place

    signal picked(id: string)
    signal pickedInBranch(id: string)

    function openAt(at: point): void {
        root.place = at;
        first.openAt(at);
    }

    ActionMenu {
        id: first

        options: root.options
        onPicked: id => {
            if (!Options.opensMenu(root.options, id)) {
                root.picked(id);
                return;
            }
            root.branch = id;
            next.start();
        }
    }
    // Once the first has closed, or it would take the focus back.
    Timer {
        id: next

        interval: 0
        onTriggered: second.openAt(root.place)
    }
    ActionMenu {
        id: second

        options: root.branchOptions
        onPicked: id => root.pickedInBranch(id)
    }
}
