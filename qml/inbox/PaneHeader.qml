import QtQuick
import QtQuick.Layouts
import Deaddrop

// What a page is, from whom, and which of its parts is on show.
Item {
    id: root

    required property InboxActions actions
    required property list<choice> snoozes
    required property int inset
    readonly property ReadingPane pane: root.actions.pane
    readonly property pageHeader header: root.pane.header
    readonly property bool isTyping: search.activeFocus

    signal focusReleased

    function offerSnooze(): void {
        if (snooze.visible)
            snooze.clicked();
    }

    Layout.fillWidth: true
    implicitHeight: column.height + Theme.gap + Theme.padding

    Column {
        id: column

        x: root.inset
        y: Theme.gap
        width: root.width - 2 * root.inset
        spacing: Theme.tiny

        RowLayout {
            width: column.width + Theme.gap
            height: Theme.controlHeight
            spacing: Theme.small

            Badge {
                objectName: "page kind"
                iconName: root.header.icon
                text: root.header.kindName
                ink: root.header.isPressing ? Theme.danger : Theme.accent
            }
            Badge {
                objectName: "page project"
                Layout.leftMargin: Theme.small
                visible: root.pane.list.chosenName !== ""
                iconName: "folder"
                text: Format.shortened(root.pane.list.chosenName, 24)
                ink: Theme.textSecondary
            }
            Caption {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.small
                text: Format.line(Format.joined([root.header.author, Format.ago(root.header.time), root.header.place], " · "))
            }
            AppButton {
                objectName: "exact text"
                visible: root.header.hasProse
                quiet: true
                checked: root.pane.exact
                iconName: "code"
                //: The text character for character, with no formatting.
                text: root.pane.exact ? qsTr("Exact text") : ""
                tip: root.pane.exact ? qsTr("Show it formatted (V)") : qsTr("Show the exact text (V)")
                onClicked: root.pane.exact = !root.pane.exact
            }
            MenuButton {
                id: snooze

                objectName: "snooze"
                visible: root.header.maySnooze && root.pane.list.chosenStatus.mayDecide
                iconName: "clock"
                tip: qsTr("Snooze (H)")
                options: root.snoozes
                onPicked: id => root.actions.snooze(id)
                onClosed: root.focusReleased()
            }
            AppButton {
                objectName: "open issue"
                visible: root.header.issueId !== ""
                quiet: true
                iconName: "board"
                tip: qsTr("Open the issue (Enter)")
                onClicked: root.actions.openIssue(root.header.issueId)
            }
        }
        PlainLabel {
            objectName: "page title"
            width: column.width
            text: Format.line(root.header.title)
            font: Theme.heading
            wrapMode: Text.Wrap
            maximumLineCount: root.pane.parts.length > 0 ? 1 : 5
        }
        RowLayout {
            width: column.width
            height: Theme.rowHeight
            visible: root.pane.shelves.length > 0
            spacing: Theme.gap

            SearchInput {
                id: search

                objectName: "import search"
                placeholderText: qsTr("Search the import")
                text: root.pane.sought
                onTextEdited: root.pane.browse(search.text, root.pane.shelf)
                onDismissed: {
                    root.pane.browse("", root.pane.shelf);
                    root.focusReleased();
                }
            }
            Picker {
                objectName: "import shelf"
                options: root.pane.shelves
                current: root.pane.shelf
                onPicked: id => root.pane.browse(root.pane.sought, id)
                onClosed: root.focusReleased()
            }
            Spacer {}
        }
        RowLayout {
            x: -Theme.gap
            width: column.width + 2 * Theme.gap
            height: Theme.rowHeight
            visible: root.pane.parts.length > 0
            spacing: Theme.small

            AppButton {
                objectName: "previous order"
                enabled: root.pane.part > 0
                quiet: true
                iconName: Theme.mirrored ? "chevron-right" : "chevron-left"
                tip: qsTr("Previous order (←)")
                onClicked: root.pane.showPart(root.pane.part - 1)
            }
            AppButton {
                objectName: "next order"
                enabled: root.pane.part + 1 < root.pane.parts.length
                quiet: true
                iconName: Theme.mirrored ? "chevron-left" : "chevron-right"
                tip: qsTr("Next order (→)")
                onClicked: root.pane.showPart(root.pane.part + 1)
            }
            Picker {
                objectName: "part"
                options: root.pane.parts
                current: String(root.pane.part)
                text: Format.shortened(Options.titleOf(options, current, ""), root.width < Theme.scaled(620) ? 36 : 56)
                onPicked: id => root.pane.showPart(Number(id))
                onClosed: root.focusReleased()
            }
            Spacer {}
            Caption {
                Layout.rightMargin: Theme.gap
                visible: root.pane.part > 0
                //: Which order of a plan is on show.
                text: qsTr("%1 of %2").arg(root.pane.part).arg(root.pane.parts.length - 1)
            }
        }
    }
    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}
