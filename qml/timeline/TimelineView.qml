pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Desk navigation
    property int limit: 100
    property var issue: null

    LiveQuery {
        id: query

        operation: "timeline"
        active: root.visible
        args: ({
                agent: agents.current,
                kind: kinds.current || null,
                ref: root.issue?.id ?? null,
                at: root.navigation.at,
                limit: root.limit
            })
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Timeline")

            FilterPicker {
                id: agents

                fallback: qsTr("Who")
                choices: Options.named(root.navigation.assignees.slice(0, 100).map(person => person.name))
            }
            FilterPicker {
                id: kinds

                fallback: qsTr("What")
                choices: Options.of(["changes", qsTr("Changes"), "comments", qsTr("Comments"), "commits", qsTr("Commits"), "decisions", qsTr("Decisions")])
            }
            AppButton {
                quiet: true
                checked: root.issue !== null
                text: root.issue ? Format.shortened(root.issue.title, 24) : qsTr("Issue")
                trailingIcon: root.issue ? "close" : "chevron"
                onClicked: {
                    if (!root.issue) {
                        chooser.open();
                        search.start();
                    }
                    root.issue = null;
                }
            }
            Spacer {}
        }
        Callout {
            radius: 0
            text: query.error
        }
        RowList {
            id: list

            topMargin: Theme.gap
            bottomMargin: Theme.gap
            focus: true
            Accessible.name: qsTr("Timeline")
            onAtYEndChanged: {
                if (list.atYEnd && list.contentY > 0 && list.count >= root.limit)
                    root.limit *= 2;
            }
            model: ItemModel {
                source: query
            }
            delegate: RowButton {
                id: row

                required property var item

                width: list.width
                horizontalPadding: Math.max(Theme.margin, (list.width - Theme.columnWidth) / 2)
                verticalPadding: Theme.gap
                text: row.item.sentence
                onClicked: {
                    if (row.item.kind === "commit")
                        root.navigation.reviewed = row.item.id;
                    else if (row.item.issueId)
                        root.navigation.open(row.item.issueId);
                }

                TimelineEntry {
                    entry: row.item
                    showsTrust: root.navigation.status.isProtected
                }
            }
        }
    }
    EmptyState {
        visible: query.loaded && list.count === 0
        iconName: "clock"
        title: qsTr("Nothing happened")
        text: qsTr("Nothing matches these filters, up to this moment.")
    }
    FormDialog {
        id: chooser

        title: qsTr("Show one issue's history")
        confirm: qsTr("Show")
        acceptable: search.pickedId !== ""
        onSubmitted: {
            root.issue = {
                id: search.pickedId,
                title: search.pickedTitle
            };
            chooser.close();
        }

        IssueSearch {
            id: search

            project: Workspace.current
            onAccepted: chooser.submit()
        }
    }
}
