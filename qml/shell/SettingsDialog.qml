import QtQuick
import QtQuick.Layouts
import Deaddrop

// Each choice applies at once.
FormDialog {
    id: root

    // Null while no project is open.
    property ProjectStatus status: null

    signal awayRequested

    title: qsTr("Settings")
    confirm: ""

    SettingRow {
        title: qsTr("Your name")
        text: root.status?.key ? qsTr("For projects that you start or join from now on. Here you are %1, with the key %2.").arg(root.status.name).arg(root.status.key) : qsTr("For projects that you start or join from now on.")

        Input {
            id: name

            objectName: "name setting"
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.scaled(180)
            text: Preferences.name
            placeholderText: qsTr("As in Git")
            maximumLength: 80
            onTextEdited: Preferences.name = name.text
        }
    }
    SettingRow {
        title: qsTr("Theme")

        Picker {
            objectName: "theme setting"
            options: Options.of(["", qsTr("As the system"), "light", qsTr("Light"), "dark", qsTr("Dark")])
            current: Preferences.theme
            onPicked: id => Preferences.theme = id
        }
    }
    SettingRow {
        title: qsTr("Text size")

        Picker {
            options: Options.of(["", qsTr("As the system"), "1", "100%", "1.15", "115%", "1.3", "130%", "1.6", "160%"])
            current: Preferences.textSize
            onPicked: id => Preferences.textSize = id
        }
    }
    SettingRow {
        title: qsTr("Language")
        text: qsTr("German and Japanese were translated by a language model.")

        Picker {
            objectName: "language setting"
            options: Options.of(["", qsTr("As the system"), "en", "English", "de", "Deutsch", "ja", "日本語"])
            current: Preferences.language
            fallback: current
            onPicked: id => Preferences.language = id
        }
    }
    SettingRow {
        title: qsTr("Sync")
        text: qsTr("It also syncs after each change of yours.")

        Picker {
            options: Options.of(["5", qsTr("Every 5 seconds"), "10", qsTr("Every 10 seconds"), "60", qsTr("Every minute"), "600", qsTr("Every 10 minutes")])
            current: String(Preferences.syncSeconds)
            onPicked: id => Preferences.syncSeconds = Number(id)
        }
    }
    SettingRow {
        title: qsTr("When you are away")
        text: AwayNotifier.host === "" ? qsTr("Get word on your phone or in a chat.") : qsTr("Word goes to %1.").arg(AwayNotifier.host)

        AppButton {
            objectName: "away setting"
            text: AwayNotifier.host === "" ? qsTr("Set up…") : qsTr("Change…")
            onClicked: {
                root.close();
                root.awayRequested();
            }
        }
    }
    Tick {
        text: qsTr("Notify me when something needs me")
        ticked: Preferences.notifies
        onClicked: Preferences.notifies = !ticked
    }
    LoginTick {}
}
