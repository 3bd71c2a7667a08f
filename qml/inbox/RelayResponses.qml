import QtQuick
import Deaddrop

// The verbs of plans, results and questions. Each acts on the relay that it was opened with, whatever arrives later.
Item {
    id: root

    property string relay
    // The orders to drop from a plan, or to send back.
    property list<string> orders
    readonly property bool busy: accepter.busy || chooser.busy

    signal decided(id: string)

    function respond(relay: RelayCard, answer: string, about: string): void {
        root.relay = relay.key;
        if (answer.startsWith("accept")) {
            accepter.run({
                id: [relay.key],
                "without-note": answer !== "accept"
            });
        } else if (answer === "choice") {
            chooser.run({
                id: relay.key,
                choice: Number(about)
            });
        } else if (answer === "answer") {
            answerer.open();
            answerBox.edit();
        } else if (answer === "run") {
            root.orders = relay.ownDropped;
            runner.open();
        } else if (answer === "send back" && relay.kind === "result" && (about !== "" || !relay.isAboutMany)) {
            root.orders = [about || relay.issue];
            returner.open();
            changesBox.edit();
        }
    }

    Task {
        id: accepter

        operation: "relay accept"
        announcesErrors: true
        onSucceeded: root.decided(root.relay)
    }
    Task {
        id: chooser

        operation: "relay answer"
        announcesErrors: true
        onSucceeded: root.decided(root.relay)
    }
    FormDialog {
        id: answerer

        title: qsTr("Answer the question")
        explanation: qsTr("Your answer wakes the agent. The gatekeeper can read it too, but not the question.")
        confirm: qsTr("Answer")
        operation: "relay answer"
        acceptable: answerBox.text.trim() !== ""
        args: ({
                id: root.relay,
                text: answerBox.text
            })
        onSucceeded: {
            answerBox.text = "";
            root.decided(root.relay);
        }

        TextBox {
            id: answerBox

            objectName: "answer input"
            placeholderText: qsTr("Your answer")
            onSubmitted: answerer.submit()
        }
    }
    FormDialog {
        id: returner

        title: qsTr("Request changes to %1").arg(root.orders[0] ?? "")
        explanation: qsTr("Your words go on the order, which returns to the same agent first.")
        confirm: qsTr("Send back")
        operation: "relay send-back"
        acceptable: changesBox.text.trim() !== ""
        args: ({
                id: root.relay,
                text: changesBox.text,
                issue: Array.from(root.orders)
            })
        onSucceeded: {
            changesBox.text = "";
            root.decided(root.relay);
        }

        TextBox {
            id: changesBox

            objectName: "changes input"
            placeholderText: qsTr("What to change")
            onSubmitted: returner.submit()
        }
    }
    FormDialog {
        id: runner

        title: qsTr("Approve and let it run")
        confirm: qsTr("Approve and let it run")
        operation: "relay approve"
        args: ({
                id: [root.relay],
                drop: Array.from(root.orders),
                run: true,
                until: terms.until
            })
        onSucceeded: root.decided(root.relay)

        RunTerms {
            id: terms
        }
    }
}
