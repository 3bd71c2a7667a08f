pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Deaddrop

// Reviews what an issue, a goal or a commit changed.
Rectangle {
    id: root

    // Empty closes the panel.
    required property string subject
    // The issue that comments go on, if there is one, and its goal.
    property string issue
    property string goal
    property bool wholeGoal: false
    // One commit of the subject, or empty for all.
    property string commit
    property var commits: []

    signal closeRequested
    signal issueRequested(issue: string)

    objectName: "code panel"
    visible: root.subject !== ""
    color: Theme.canvas
    onSubjectChanged: {
        root.wholeGoal = false;
        root.commit = "";
        root.commits = [];
        diff.forceActiveFocus();
    }
    Component.onCompleted: diff.forceActiveFocus()
    onWholeGoalChanged: root.commit = ""

    CodeModel {
        id: code

        subject: root.subject === "" ? "" : root.commit || (root.wholeGoal ? root.goal : root.subject)
        sideBySide: split.checked
        onSummaryChanged: {
            if (root.commit === "" && !code.loading)
                root.commits = code.summary.commits;
        }
    }
    Task {
        id: marker

        operation: "review mark"
        announcesErrors: true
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
                text: Format.plain(code.summary.title)
                font: Theme.heading
            }
            AppButton {
                objectName: "whole goal"
                visible: root.goal !== ""
                quiet: true
                iconName: "goal"
                text: qsTr("Whole goal")
                checked: root.wholeGoal
                onClicked: root.wholeGoal = !root.wholeGoal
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
                visible: root.commits.length > 0
                commits: root.commits
                files: code.files
                commit: root.commit
                onCommitPicked: sha => root.commit = sha
                onFilePicked: file => diff.positionViewAtIndex(code.rowOfFile(file), ListView.Beginning)
            }
            ColumnLayout {
                spacing: 0

                Callout {
                    objectName: "code notice"
                    radius: 0
                    text: code.error || code.summary.notes
                    ink: code.error ? Theme.danger : Theme.warning
                }
                ListView {
                    id: diff

                    objectName: "diff"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    model: code
                    reuseItems: true
                    clip: true
                    activeFocusOnTab: true
                    keyNavigationEnabled: false
                    boundsBehavior: Flickable.StopAtBounds
                    bottomMargin: Theme.section
                    Accessible.role: Accessible.List
                    Accessible.name: qsTr("Changes")
                    ScrollBar.vertical: Scroller {}
                    delegate: DiffRow {
                        id: row

                        width: diff.width
                        changes: code
                        onMarkRequested: marker.run({
                            ref: code.subject,
                            file: row.file.key,
                            remove: row.file.reviewed
                        })
                        onLinePressed: diff.forceActiveFocus()
                        onDraggedTo: y => code.select(diff.indexAt(1, row.y + y), CodeModel.Both, true)
                        ListView.onPooled: row.visible = false
                        ListView.onReused: row.visible = true
                    }
                    Keys.onPressed: event => {
                        const by = Keyboard.down(event.key);
                        event.accepted = by !== 0;
                        if (event.accepted)
                            diff.positionViewAtIndex(code.step(by, (event.modifiers & Qt.ShiftModifier) !== 0), ListView.Contain);
                    }
                }
                LineRemark {
                    changes: code
                    issue: root.issue
                    onIssueRequested: issue => root.issueRequested(issue)
                }
            }
        }
    }
    EmptyState {
        objectName: "no code"
        visible: diff.count === 0 && code.error === ""
        iconName: code.loading ? "sync" : "code"
        title: code.loading ? qsTr("Reading the changes…") : root.commits.length > 0 ? qsTr("No files changed") : qsTr("No commits yet")
        text: code.loading || root.commits.length > 0 ? "" : qsTr("A commit shows here when its subject starts with the issue's ref, or it has a line “Epiq-Ref: REF”, in this repository or a linked one.")
        action: code.loading || root.commits.length > 0 ? "" : qsTr("Fetch now")
        onTriggered: Workspace.current.mirrors.refresh("")
    }
}
