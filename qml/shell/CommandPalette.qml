pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Deaddrop

// Every command, board and issue, by typing.
Popup {
    id: root

    required property Navigation navigation
    property int highlighted: 0
    readonly property var matches: {
        if (!root.visible)
            return [];
        const words = input.text.toLowerCase().split(" ");
        const boards = Array.from(root.navigation.catalogue.boards, board => ({
                    board: board.id,
                    title: board.title,
                    menu: qsTr("Board")
                }));
        const actions = Array.from(root.navigation.commands.all).concat(boards).filter(command => words.every(word => (command.menu + " " + command.title).toLowerCase().includes(word)));
        const issues = query.active && query.error === "" ? query.items : [];
        return actions.slice(0, Math.max(4, 11 - issues.length)).concat(issues);
    }

    function pick(index: int): void {
        const match = root.matches[index];
        if (!match)
            return;
        root.close();
        if (match.ref)
            root.navigation.open(match.id);
        else if (match.board)
            root.navigation.showBoard(match.board);
        else
            root.navigation.commands.run(match.id);
    }

    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: Math.round(parent.height / 8)
    width: Math.min(Theme.scaled(620), parent.width - Theme.page)
    padding: Theme.gap
    modal: true
    focus: true
    onAboutToShow: {
        input.clear();
        input.forceActiveFocus();
    }

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Surface {
        color: Theme.overlay
        radius: Theme.dialogRadius
    }

    ColumnLayout {
        width: root.availableWidth
        spacing: Theme.tiny
        LayoutMirroring.enabled: Theme.mirrored
        LayoutMirroring.childrenInherit: true

        LiveQuery {
            id: query

            operation: "issue list"
            active: root.visible && input.text.trim() !== ""
            args: ({
                    query: input.text,
                    all: true,
                    brief: true,
                    limit: 7
                })
        }
        Input {
            id: input

            objectName: "palette input"
            Layout.bottomMargin: Theme.small
            implicitHeight: Theme.rowHeight
            font: Theme.prose
            placeholderText: qsTr("Type a command, or an issue's words or ref")
            onTextChanged: root.highlighted = 0
            onAccepted: root.pick(root.highlighted)
            Keys.onDownPressed: root.highlighted = Math.min(root.highlighted + 1, root.matches.length - 1)
            Keys.onUpPressed: root.highlighted = Math.max(root.highlighted - 1, 0)
        }
        Repeater {
            model: root.matches

            RowButton {
                id: match

                required property var modelData
                required property int index

                objectName: "match " + match.text
                text: match.modelData.title
                current: root.highlighted === match.index
                focusPolicy: Qt.NoFocus
                onClicked: root.pick(match.index)

                Caption {
                    Layout.preferredWidth: Theme.scaled(84)
                    text: Format.plain(match.modelData.ref ?? match.modelData.menu)
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: Format.line(match.text)
                }
                Caption {
                    text: Format.line(match.modelData.lane ?? Format.keys(match.modelData.keys ?? ""))
                }
            }
        }
        Caption {
            Layout.margins: Theme.gap
            visible: root.matches.length === 0
            text: qsTr("Nothing matches.")
        }
    }
}
