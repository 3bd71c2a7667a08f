pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    property string issueTitle
    property bool isJumping: false

    TimelineFeed {
        id: feed

        project: root.navigation.project
        navigation: root.navigation
        active: root.visible
        agent: agents.current
        kind: kinds.current
    }
    // Rows that are added above would otherwise leave the list at the oldest entry.
    Connections {
        function onAtChanged(): void {
            root.isJumping = true;
        }

        target: root.navigation
    }
    Connections {
        function onRowsChanged(): void {
            if (root.isJumping)
                list.positionViewAtBeginning();
            root.isJumping = false;
        }

        target: feed.entries
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Timeline")

            FilterPicker {
                id: agents

                fallback: qsTr("Who")
                choices: Options.named(feed.agentNames)
            }
            FilterPicker {
                id: kinds

                fallback: qsTr("What")
                choices: Options.of(["changes", qsTr("Changes"), "comments", qsTr("Comments"), "commits", qsTr("Commits"), "decisions", qsTr("Decisions")])
            }
            AppButton {
                objectName: "filter by issue"
                quiet: true
                checked: feed.issue !== ""
                text: feed.issue !== "" ? Format.shortened(root.issueTitle, 24) : qsTr("Issue")
                trailingIcon: feed.issue !== "" ? "close" : "chevron"
                onClicked: {
                    if (feed.issue === "") {
                        chooser.open();
                        search.start();
                    }
                    feed.issue = "";
                }
            }
            Spacer {}
        }
        Callout {
            radius: 0
            text: feed.problem.text
        }
        RowList {
            id: list

            topMargin: Theme.gap
            bottomMargin: Theme.gap
            focus: true
            Accessible.name: qsTr("Timeline")
            onAtYEndChanged: {
                if (list.atYEnd && list.contentY > 0)
                    feed.extend();
            }
            model: feed.entries
            delegate: RowButton {
                id: row

                required property int index
                required property string kind
                required property string sentence
                required property string quote
                required property string trust
                required property string time

                width: list.width
                horizontalPadding: Math.max(Theme.margin, (list.width - Theme.columnWidth) / 2)
                verticalPadding: Theme.gap
                text: row.sentence
                onClicked: feed.open(row.index)

                TimelineEntry {
                    kind: row.kind
                    sentence: row.sentence
                    quote: row.quote
                    trust: row.trust
                    time: row.time
                    showsTrust: root.navigation.status.isProtected
                }
            }
        }
    }
    EmptyState {
        visible: feed.loaded && list.count === 0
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
            root.issueTitle = search.pickedTitle;
            feed.issue = search.pickedId;
            chooser.close();
        }

        IssueSearch {
            id: search

            project: root.navigation.project
            onAccepted: chooser.submit()
        }
    }
}
