import QtQuick
import QtQuick.Layouts
import Deaddrop

FormDialog {
    id: root

    title: qsTr("Notifications when you are away")
    explanation: qsTr("While Deaddrop runs, it can tell ntfy or a chat that something waits for you. It sends only the project's name and how many things of each kind. Nothing can be approved from there.")
    confirm: qsTr("Save")
    onAboutToShow: form.load()
    onOpened: address.forceActiveFocus()
    onSubmitted: {
        if (form.save())
            root.close();
    }

    AwayForm {
        id: form

        notifier: AwayNotifier
    }
    Field {
        label: qsTr("Address (empty for none)")

        RowLayout {
            spacing: Theme.gap

            Input {
                id: address

                objectName: "away address"
                text: form.address
                placeholderText: "https://ntfy.example.org/a-topic-nobody-guesses"
                Accessible.name: qsTr("Address (empty for none)")
                onTextEdited: form.type(address.text)
                onAccepted: root.submit()
            }
            AppButton {
                objectName: "send test"
                enabled: address.text.trim() !== "" && !form.isTesting
                text: form.isTesting ? qsTr("Sending…") : qsTr("Send a test")
                onClicked: form.test()
            }
        }
    }
    SettingRow {
        title: qsTr("Kind of service")

        Picker {
            objectName: "away style"
            options: Options.of(["ntfy", "ntfy", "slack", qsTr("Slack-style webhook")])
            current: form.isSlack ? "slack" : "ntfy"
            onPicked: id => form.isSlack = id === "slack"
        }
    }
    SettingRow {
        title: qsTr("Send word")

        Picker {
            objectName: "away delay"
            options: Options.of(["0", qsTr("At once"), "1", qsTr("After a minute"), "5", qsTr("After 5 minutes"), "15", qsTr("After 15 minutes"), "30", qsTr("After 30 minutes"), "60", qsTr("After an hour")])
            current: String(form.delayMinutes)
            onPicked: id => form.delayMinutes = Number(id)
        }
    }
    RowLayout {
        spacing: Theme.gap

        Tick {
            objectName: "quiet hours"
            text: qsTr("Quiet hours")
            ticked: form.hasQuietHours
            onClicked: form.hasQuietHours = !ticked
        }
        Spacer {}
        Picker {
            objectName: "quiet from"
            enabled: form.hasQuietHours
            options: form.hours
            current: String(form.quietFrom)
            Accessible.name: qsTr("Quiet from")
            onPicked: id => form.quietFrom = Number(id)
        }
        Caption {
            text: "–"
        }
        Picker {
            enabled: form.hasQuietHours
            options: form.hours
            current: String(form.quietUntil)
            Accessible.name: qsTr("Quiet until")
            onPicked: id => form.quietUntil = Number(id)
        }
    }
    LoginTick {}
    Callout {
        objectName: "away outcome"
        text: form.hasArrived ? qsTr("The test was delivered.") : form.problem.text
        iconName: form.hasArrived ? "check" : "alert"
        ink: form.hasArrived ? Theme.success : Theme.danger
    }
}
