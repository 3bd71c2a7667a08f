pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property Desk navigation
    readonly property var details: query.fields
    readonly property string issueId: root.navigation.openIssue === "" ? "" : root.details.id ?? ""
    readonly property bool ready: query.loaded && query.error === ""
    readonly property var differences: root.details.gatekeeperDiffers ?? []
    property bool showsHistory: false

    implicitWidth: Theme.panelWidth
    color: Theme.surface
    onIssueIdChanged: scroller.contentY = 0

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.ReviewCode
        enabled: root.visible && root.ready
        onTriggered: root.navigation.reviewed = root.issueId
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.EditTitle
        enabled: root.visible && root.ready
        onTriggered: title.edit()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.EditBody
        enabled: root.visible && root.ready
        onTriggered: body.edit()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Comment
        enabled: root.visible && root.ready
        onTriggered: composer.edit()
    }
    CommandHandler {
        commands: root.navigation.commands
        command: Commands.CloseOrReopen
        enabled: root.visible && root.ready
        onTriggered: closer.clicked()
    }
    LiveQuery {
        id: query

        operation: "issue show"
        active: root.navigation.openIssue !== ""
        args: ({
                ref: root.navigation.openIssue,
                at: root.navigation.at
            })
    }
    LiveQuery {
        id: history

        operation: "timeline"
        active: root.visible && root.showsHistory && root.issueId !== ""
        args: ({
                ref: root.issueId,
                at: root.navigation.at,
                limit: 200
            })
    }
    DropArea {
        id: drop

        anchors.fill: parent
        enabled: root.ready && root.navigation.editable
        keys: ["text/uri-list"]
        onDropped: event => event.urls.forEach(url => attachments.addFile(url))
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
                    Workspace.notice(qsTr("Copied."));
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
                onClicked: root.navigation.reviewed = root.issueId
            }
            AppButton {
                id: closer

                objectName: "close or reopen"
                visible: root.ready && root.navigation.editable
                text: root.details.closed ? qsTr("Reopen") : qsTr("Close issue")
                onClicked: root.navigation.change([root.issueId], {
                    [root.details.closed ? "reopen" : "close"]: true
                })
            }
            AppButton {
                objectName: "hide panel"
                quiet: true
                iconName: "close"
                tip: qsTr("Hide this panel (Esc)")
                onClicked: root.navigation.open("")
            }
        }
        Callout {
            objectName: "issue error"
            Layout.margins: Theme.margin
            text: query.error !== "" && root.navigation.at !== "" ? qsTr("This issue did not exist then.") : query.error
        }
        ScrollColumn {
            id: scroller

            objectName: "issue scroller"
            visible: root.ready
            margin: Theme.margin
            spacing: Theme.margin

            EditableText {
                id: title

                navigation: root.navigation
                issue: root.issueId
                field: "title"
                value: root.details.title ?? ""
                adopts: root.differences.includes("title")

                Prose {
                    objectName: "issue title"
                    Layout.fillWidth: true
                    words: title.value
                    font: Theme.heading
                }
            }
            IssueFacts {
                id: facts

                navigation: root.navigation
                details: root.details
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
                action: root.navigation.status.mayDecide ? qsTr("Review") : ""
                onTriggered: root.navigation.show(Navigation.Inbox)
            }
            Divider {}
            EditableText {
                id: body

                navigation: root.navigation
                issue: root.issueId
                field: "body"
                value: root.details.description ?? ""
                adopts: root.differences.includes("description") || root.differences[0] === "issue"
                onImagePasted: image => attachments.add(image)

                Markdown {
                    objectName: "issue body"
                    source: body.value || qsTr("No description.")
                    mentions: root.details.mentions ?? ({})
                    color: body.value ? Theme.text : Theme.textMuted
                    onIssueRequested: issue => root.navigation.open(issue)
                }
            }
            Attachments {
                id: attachments

                issue: root.issueId
                images: root.details.attachments ?? []
                editable: root.navigation.editable
            }
            Neighbourhood {
                issue: root.visible && root.navigation.view !== Navigation.Graph ? root.issueId : ""
                at: root.navigation.at
                onIssueRequested: issue => root.navigation.open(issue)
                onGraphRequested: {
                    root.navigation.show(Navigation.Graph);
                    root.navigation.graphRequested(root.issueId, root.details.title);
                }
            }
            RowLayout {
                Layout.leftMargin: -Theme.gap
                spacing: Theme.small

                AppButton {
                    quiet: true
                    checked: !root.showsHistory
                    text: qsTr("Comments")
                    onClicked: root.showsHistory = false
                }
                AppButton {
                    objectName: "history"
                    quiet: true
                    checked: root.showsHistory
                    text: qsTr("History")
                    onClicked: root.showsHistory = true
                }
                Divider {}
            }
            Repeater {
                model: CommentModel {
                    source: query
                }

                CommentItem {
                    visible: !root.showsHistory
                    navigation: root.navigation
                    mentions: root.details.mentions ?? ({})
                }
            }
            Repeater {
                model: root.showsHistory ? [] : (root.details.rejections ?? []).filter(rejection => rejection.kind !== "edit")

                Callout {
                    id: rejection

                    required property var modelData

                    iconName: "offline"
                    ink: Theme.textMuted
                    text: qsTr("%1 set aside what %2 wrote, %3. %4").arg(rejection.modelData.by).arg(rejection.modelData.author || qsTr("someone")).arg(Format.ago(rejection.modelData.time)).arg(rejection.modelData.reason).trim()
                }
            }
            Repeater {
                model: root.showsHistory ? history.items : []

                TimelineEntry {
                    required property var modelData

                    entry: modelData
                    showsTrust: root.navigation.status.isProtected
                }
            }
        }
        Item {
            Layout.fillHeight: true
            visible: !root.ready
        }
        CommentComposer {
            id: composer

            visible: root.ready && root.navigation.editable
            issueId: root.issueId
            problem: attachments.error
            reachesGatekeeper: root.navigation.status.mayDecide && root.differences[0] !== "issue"
            onSent: scroller.flick(0, -5000)
            onImagePasted: image => attachments.add(image)
            onImageRequested: images.open()
        }
    }
    Divider {
        anchors.left: parent.left
        height: parent.height
    }
    FocusRing {
        anchors.margins: Theme.small
        visible: drop.containsDrag
    }
    FileDialog {
        id: images

        nameFilters: [qsTr("Images (*.png *.jpg *.jpeg *.gif *.webp)")]
        onAccepted: attachments.addFile(images.selectedFile)
    }
}
