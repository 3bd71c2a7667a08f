pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Who a text was released to, by whom, and when.
ColumnLayout {
    id: root

    required property string text
    required property bool mayDecide
    signal quarantineRequested(hashes: var)

    function moment(time: string): string {
        return new Date(time).toLocaleString(Qt.locale(), Locale.ShortFormat);
    }

    spacing: Theme.gap

    LiveQuery {
        id: query

        operation: "exposure trace"
        active: root.visible && root.text !== ""
        args: ({
                text: root.text
            })
    }
    Callout {
        iconName: "search"
        ink: Theme.textMuted
        text: query.loaded && query.items.length === 0 ? qsTr("That text is nowhere in the project.") : ""
    }
    Repeater {
        model: query.items

        Card {
            id: card

            required property var modelData

            objectName: "trace"
            spacing: Theme.gap

            SettingRow {
                title: card.modelData.text
                text: qsTr("%1 by %2").arg(card.modelData.what).arg(card.modelData.author) + (card.modelData.issue ? "  ·  " + card.modelData.issue : "")

                AppButton {
                    objectName: "quarantine line"
                    visible: root.mayDecide && !card.modelData.draft && !card.modelData.excluded
                    text: qsTr("Quarantine…")
                    onClicked: root.quarantineRequested([card.modelData.hash])
                }
            }
            Paragraph {
                objectName: "releases"
                text: {
                    const item = card.modelData;
                    const lines = item.releases.map(release => (release.to === "agents" ? qsTr("Released to every reader of the repository by %1, %2.") : qsTr("Released to the gatekeeper by %1, %2.")).arg(release.by).arg(root.moment(release.time)));
                    if (item.draft)
                        lines.push(qsTr("It has not left the outbox in this form."));
                    else if (item.trust === "agent" || item.trust === "unverified")
                        lines.push(qsTr("Never released to the gatekeeper."));
                    if (item.excluded)
                        lines.push(qsTr("Taken off the board by %1, %2.").arg(item.excluded.by).arg(root.moment(item.excluded.time)));
                    return Format.plain(lines.join("\n"));
                }
            }
        }
    }
}
