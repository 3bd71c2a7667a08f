pragma Singleton
import QtQuick

QtObject {
    function isPerson(role: string): bool {
        return role === "owner" || role === "approver";
    }

    function title(role: string): string {
        return {
            agent: qsTr("Agent"),
            auditor: qsTr("Auditor"),
            gatekeeper: qsTr("Gatekeeper"),
            approver: qsTr("Approver"),
            owner: qsTr("Owner"),
            revoked: qsTr("Revoked")
        }[role] ?? qsTr("Not enrolled");
    }

    function meaning(role: string): string {
        return {
            agent: qsTr("Reads everything and writes to the board. Nothing it writes reaches the gatekeeper without approval."),
            auditor: qsTr("Reads everything, and signs verdicts on relays for you to weigh."),
            gatekeeper: qsTr("Reads only what a person has approved. What it writes waits in the outbox of its machine."),
            approver: qsTr("For people only. Decides relays, and all that this key writes reaches the gatekeeper at once."),
            owner: qsTr("For people only. As an approver, and also enrols members and sets the policy.")
        }[role] ?? "";
    }
}
