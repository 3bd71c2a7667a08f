pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// One band of the map, with the participants in it.
Card {
    id: root

    required property string title
    required property string text
    property ParticipantModel participants: null
    signal declareRequested(who: participant)

    padding: Theme.padding
    color: Theme.sidebar

    SettingRow {
        title: root.title
        text: root.text
    }
    GridLayout {
        visible: root.participants !== null && root.participants.count > 0
        columns: root.width > Theme.scaled(640) ? 2 : 1
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: root.participants

            ParticipantCard {
                id: card

                Layout.preferredWidth: Theme.cardWidth
                Layout.fillHeight: true
                onDeclareRequested: root.declareRequested(card.who)
            }
        }
    }
}
