pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    // A ref or an id. Empty closes the panel.
    required property string issue
    required property var boards
    required property ProjectStatus status
    readonly property var details: query.fields
    readonly property string issueId: root.issue === "" ? "" : root.details.id ?? ""
    readonly property bool ready: query.loaded && query.error === ""
    readonly property var differences: root.details.gatekeeperDiffers ?? []
    signal issueRequested(issue: string)
    signal viewRequested(view: string)
    signal codeRequested

    implicitWidth: Theme.panelWidth
    color: Theme.surface
    onIssueIdChanged: scroller.contentY = 0

    LiveQuery {
        id: query

        operation: "issue show"
        active: root.issue !== ""
        args: ({
                ref: root.issue
            })
    }
    Task {
        id: closer

        operation: root.details.closed ? "issue reopen" : "issue close"
        announcesErrors: true
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            AppButton {
                Layout.leftMargin: -Theme.gap
                visible: root.ready
                quiet: true
                text: Format.plain(root.details.ref ?? "")
                tip: qsTr("Copy the ref")
                onClicked: {
                    Format.copy(root.details.ref);
                    Project.notice(qsTr("Copied."));
                }
            }
            TrustBadge {
                visible: root.ready
                trust: root.details.trust ?? ""
            }
            Spacer {}
            AppButton {
                objectName: "code tab"
                visible: root.ready
                quiet: true
                iconName: "code"
                text: qsTr("Code")
                onClicked: root.codeRequested()
            }
            AppButton {
                objectName: "close or reopen"
                visible: root.ready
                text: root.details.closed ? qsTr("Reopen") : qsTr("Close issue")
                onClicked: closer.run({
                    ref: root.issueId
                })
            }
            AppButton {
                objectName: "hide panel"
                quiet: true
                iconName: "close"
                tip: qsTr("Hide this panel (Esc)")
                onClicked: root.issueRequested("")
            }
        }
        Callout {
            objectName: "issue error"
            Layout.margins: Theme.margin
            text: query.error
        }
        ScrollColumn {
            id: scroller

            visible: root.ready
            margin: Theme.margin
            spacing: Theme.margin

            Prose {
                objectName: "issue title"
                Layout.fillWidth: true
                words: root.details.title ?? ""
                font: Theme.heading
            }
            IssueFacts {
                details: root.details
                boards: root.boards
                mayDecide: root.status.mayDecide
                onIssueRequested: issue => root.issueRequested(issue)
            }
            Callout {
                objectName: "differs"
                iconName: "eye"
                text: {
                    if (root.differences.length === 0)
                        return "";
                    const names = {
                        title: qsTr("title"),
                        description: qsTr("description"),
                        lane: qsTr("lane"),
                        tags: qsTr("tags"),
                        assignees: qsTr("assignees"),
                        comments: qsTr("comments")
                    };
                    return root.differences[0] === "issue" ? qsTr("The gatekeeper cannot see this issue, nor what you write on it, until it is approved.") : qsTr("The gatekeeper sees this differently: %1.").arg(root.differences.map(part => names[part]).join(", "));
                }
                action: root.status.mayDecide ? qsTr("Review") : ""
                onTriggered: root.viewRequested("inbox")
            }
            Divider {}
            Prose {
                Layout.fillWidth: true
                words: root.details.description || qsTr("No description.")
                color: root.details.description ? Theme.text : Theme.textMuted
            }
            Divider {
                visible: comments.count + rejections.count > 0
            }
            Repeater {
                id: comments

                model: CommentModel {
                    source: query
                }

                CommentItem {}
            }
            Repeater {
                id: rejections

                model: (root.details.rejections ?? []).filter(rejection => rejection.kind !== "edit")

                Callout {
                    id: rejection

                    required property var modelData

                    iconName: "offline"
                    ink: Theme.textMuted
                    text: qsTr("%1 set aside what %2 wrote, %3. %4").arg(rejection.modelData.by).arg(rejection.modelData.author || qsTr("someone")).arg(Format.ago(rejection.modelData.time)).arg(rejection.modelData.reason).trim()
                }
            }
        }
        Item {
            Layout.fillHeight: true
            visible: !root.ready
        }
        CommentComposer {
            visible: root.ready
            issueId: root.issueId
            reachesGatekeeper: root.status.mayDecide && root.differences[0] !== "issue"
            onSent: scroller.flick(0, -5000)
        }
    }
    Divider {
        height: parent.height
    }
}
