pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// The buttons below a page.
Rectangle {
    id: root

    required property InboxActions actions
    required property int inset
    readonly property bool takesClicks: root.actions.pane.isArmed && !root.actions.deciding.busy

    signal used

    Layout.fillWidth: true
    implicitHeight: flow.height + 2 * Theme.padding
    color: Theme.canvas

    Divider {
        width: parent.width
    }
    Flow {
        id: flow

        x: root.inset
        y: Theme.padding
        width: root.width - 2 * root.inset
        spacing: Theme.gap

        Repeater {
            model: root.actions.choices

            AppButton {
                required property choice modelData

                objectName: "choice " + modelData.id
                looksEnabled: root.actions.isRead
                enabled: looksEnabled && root.takesClicks
                ink: Theme.accent
                text: Format.line(modelData.title)
                tip: qsTr("Answer with this, as your own words")
                onClicked: root.actions.choose(Number(modelData.id))
            }
        }
        Repeater {
            model: root.actions.verbs

            AppButton {
                required property verb modelData

                objectName: modelData.name
                looksEnabled: modelData.isAvailable
                enabled: looksEnabled && root.takesClicks
                primary: modelData.look === Verb.Primary
                ink: primary ? Theme.textOnAccent : modelData.look === Verb.Danger ? Theme.danger : Theme.text
                text: modelData.title
                tip: Format.joined([modelData.meaning, modelData.key === "" ? "" : "(" + modelData.key + ")"], " ")
                onClicked: root.actions.perform(modelData.id)
            }
        }
        MenuButton {
            objectName: "more verbs"
            visible: options.length > 0
            tip: qsTr("More")
            options: root.actions.otherVerbs
            onPicked: id => root.actions.perform(Number(id))
            onClosed: {
                if (root.visible)
                    root.used();
            }
        }
    }
}
