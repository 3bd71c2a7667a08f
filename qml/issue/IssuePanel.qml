pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

Rectangle {
    id: root

    required property Navigation navigation
    readonly property issueDetails details: shown.details
    readonly property string issueId: shown.issueId
    readonly property bool ready: shown.ready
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
    ShownIssue {
        id: shown

        project: root.navigation.project
        navigation: root.navigation
    }
    IssueHistory {
        id: history

        project: root.navigation.project
        issue: root.issueId
        at: root.navigation.at
        active: root.visible && root.showsHistory
    }
    FactsEditor {
        id: factsEditor

        project: root.navigation.project
        issue: root.details
    }
    AttachmentEditor {
        id: attacher

        project: root.navigation.project
        issue: root.issueId
    }
    DropArea {
        id: drop

        anchors.fill: parent
        enabled: root.ready && root.navigation.editable
        keys: ["text/uri-list"]
        onDropped: event => attacher.addFiles(event.urls)
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            AppButton {
                Layout.leftMargin: -Theme.gap
                visible: root.ready
                quiet: true
                text: Format.plain(root.details.ref)
                tip: qsTr("Copy the ref")
                onClicked: {
                    Format.copy(root.details.ref);
                    Workspace.notice(qsTr("Copied."));
                }
            }
            TrustBadge {
                visible: root.ready
                trust: root.details.trust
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
                onClicked: factsEditor.closeOrReopen()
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
            text: shown.error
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
                value: root.details.title
                adopts: shown.adoptsTitle

                Prose {
                    objectName: "issue title"
                    Layout.fillWidth: true
                    words: title.value
                    font: Theme.heading
                }
            }
            IssueFacts {
                navigation: root.navigation
                issue: shown
                editor: factsEditor
            }
            Callout {
                objectName: "differs"
                iconName: "eye"
                text: shown.gateNotice
                action: root.navigation.status.mayDecide ? qsTr("Review") : ""
                onTriggered: root.navigation.show(Navigation.Inbox)
            }
            Divider {}
            EditableText {
                id: body

                navigation: root.navigation
                issue: root.issueId
                field: "body"
                value: root.details.description
                adopts: shown.adoptsDescription
                onImagePasted: attacher.addPasted()

                Markdown {
                    objectName: "issue body"
                    source: root.details.prose || (root.details.description === "" ? qsTr("No description.") : "")
                    mentions: shown.mentions
                    color: root.details.prose ? Theme.text : Theme.textMuted
                    onIssueRequested: issue => root.navigation.open(issue)
                }
            }
            OrderSection {
                navigation: root.navigation
                issue: shown
            }
            SubIssues {
                navigation: root.navigation
                issue: root.issueId
                active: root.visible
            }
            Attachments {
                images: shown.attachments
                editor: attacher
            }
            Neighbourhood {
                project: root.navigation.project
                issue: root.visible && root.navigation.view !== Navigation.Graph ? root.issueId : ""
                at: root.navigation.at
                onIssueRequested: issue => root.navigation.open(issue)
                onGraphRequested: shown.showInGraph()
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
            AppButton {
                objectName: "earlier comments"
                Layout.leftMargin: -Theme.gap
                visible: !root.showsHistory && shown.comments.earlier > 0
                quiet: true
                iconName: "chevron-up"
                text: qsTr("%n earlier comment(s)", "", shown.comments.earlier)
                onClicked: shown.showEarlierComments()
            }
            Repeater {
                model: shown.comments

                CommentItem {
                    visible: !root.showsHistory
                    navigation: root.navigation
                    issue: shown
                }
            }
            Repeater {
                model: root.showsHistory ? null : shown.rejections

                Callout {
                    id: rejection

                    required property issueRejection modelData

                    iconName: "offline"
                    ink: Theme.textMuted
                    text: qsTr("%1 set aside what %2 wrote, %3. %4").arg(rejection.modelData.by).arg(rejection.modelData.author || qsTr("someone")).arg(Format.ago(rejection.modelData.time)).arg(rejection.modelData.reason).trim()
                }
            }
            Repeater {
                model: history.entries

                TimelineEntry {
                    required property issueHistoryEntry modelData

                    kind: modelData.kind
                    sentence: modelData.sentence
                    quote: modelData.text
                    trust: modelData.trust
                    time: modelData.time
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
            project: root.navigation.project
            issueId: root.issueId
            problem: attacher.adding.problem.text
            reachesGatekeeper: shown.reachesGatekeeper
            onSent: scroller.flick(0, -5000)
            onImagePasted: attacher.addPasted()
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
        onAccepted: attacher.addFile(images.selectedFile)
    }
}
