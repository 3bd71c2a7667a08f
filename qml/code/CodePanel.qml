pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

// Reviews what an issue, a goal or a commit changed.
Rectangle {
    id: root

    required property Project project
    // Empty closes the panel.
    required property string subject
    // The issue that comments go on, if there is one, and its goal.
    property string issue
    property string goal
    readonly property CodeModel changes: codeReview.changes
    readonly property bool hasCommits: codeReview.commits.count > 0

    signal closeRequested
    signal issueRequested(issue: string)

    objectName: "code panel"
    visible: root.subject !== ""
    color: Theme.canvas
    onSubjectChanged: diff.forceActiveFocus()
    Component.onCompleted: diff.forceActiveFocus()

    CodeReview {
        id: codeReview

        project: root.project
        subject: root.subject
        issue: root.issue
        goal: root.goal
        changes.sideBySide: split.checked
        onFiled: issue => root.issueRequested(issue)
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            AppButton {
                objectName: "leave code"
                Layout.leftMargin: -Theme.gap
                quiet: true
                iconName: "arrow-in"
                text: root.issue === "" ? qsTr("Back") : qsTr("Issue")
                tip: qsTr("Back (Esc)")
                onClicked: root.closeRequested()
            }
            PlainLabel {
                Layout.fillWidth: true
                text: Format.plain(root.changes.title)
                font: Theme.heading
            }
            AppButton {
                objectName: "whole goal"
                visible: root.goal !== ""
                quiet: true
                iconName: "goal"
                text: qsTr("Whole goal")
                checked: codeReview.wholeGoal
                onClicked: codeReview.toggleWholeGoal()
            }
            AppButton {
                id: split

                objectName: "side by side"
                quiet: true
                iconName: "split"
                text: qsTr("Side by side")
                checkable: true
            }
        }
        RowLayout {
            spacing: 0

            CodeOutline {
                Layout.fillHeight: true
                Layout.preferredWidth: Math.min(Theme.cardWidth, root.width / 4)
                visible: root.hasCommits
                commits: codeReview.commits
                files: root.changes.files
                commit: codeReview.commit
                onCommitPicked: sha => codeReview.commit = sha
                onFilePicked: file => diff.positionViewAtIndex(root.changes.rowOfFile(file), ListView.Beginning)
            }
            ColumnLayout {
                spacing: 0

                Callout {
                    objectName: "code notice"
                    radius: 0
                    text: root.changes.problem.text || root.changes.notes
                    ink: root.changes.problem.text ? Theme.danger : Theme.warning
                }
                RowList {
                    id: diff

                    objectName: "diff"
                    model: root.changes
                    reuseItems: true
                    activeFocusOnTab: true
                    keyNavigationEnabled: false
                    bottomMargin: Theme.section
                    Accessible.role: Accessible.List
                    Accessible.name: qsTr("Changes")
                    delegate: DiffRow {
                        id: row

                        width: diff.width
                        changes: root.changes
                        onMarkRequested: codeReview.toggleReviewed(row.file.index)
                        onLinePressed: diff.forceActiveFocus()
                        onDraggedTo: y => root.changes.select(diff.indexAt(1, row.y + y), CodeModel.Both, true)
                        ListView.onPooled: row.visible = false
                        ListView.onReused: row.visible = true
                    }
                    Keys.onPressed: event => {
                        const by = Keyboard.down(event.key);
                        event.accepted = by !== 0;
                        if (event.accepted)
                            diff.positionViewAtIndex(root.changes.step(by, (event.modifiers & Qt.ShiftModifier) !== 0), ListView.Contain);
                    }
                }
                LineRemark {
                    review: codeReview
                    takesFocus: true
                }
            }
        }
    }
    EmptyState {
        objectName: "no code"
        visible: diff.count === 0 && root.changes.problem.text === ""
        iconName: root.changes.loading ? "sync" : "code"
        title: root.changes.loading ? qsTr("Reading the changes…") : root.hasCommits ? qsTr("No files changed") : qsTr("No commits yet")
        text: root.changes.loading || root.hasCommits ? "" : qsTr("A commit shows here when its subject starts with the issue's ref, or it has a line “Epiq-Ref: REF”, in this repository or a linked one.")
        action: root.changes.loading || root.hasCommits ? "" : qsTr("Fetch now")
        onTriggered: root.project.mirrors.refresh("")
    }
}
