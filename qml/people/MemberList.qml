pragma ComponentBehavior: Bound
import QtQuick
import Deaddrop

// The members, or the requests to join, with the dialogs that act on one.
Card {
    id: root

    required property People people
    required property MemberListModel model
    signal kitRequested(name: string)

    visible: root.model.count > 0
    spacing: Theme.margin

    Repeater {
        model: root.model

        MemberRow {
            id: member

            onKitRequested: root.kitRequested(member.name)
            onEnrolRequested: {
                if (root.people.choose(member.key))
                    dialogs.enrol();
            }
            onRevokeRequested: {
                if (root.people.choose(member.key))
                    dialogs.revoke();
            }
        }
    }
    MemberDialogs {
        id: dialogs

        form: root.people.chosen
    }
}
