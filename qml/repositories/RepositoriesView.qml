pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Desk navigation
    readonly property var repos: root.navigation.repos
    readonly property var linked: root.repos.filter(repo => repo.kind !== "workflow")
    property int shownCommits: 20

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.LinkRepository
        onTriggered: editor.edit(null)
    }
    LiveQuery {
        id: untracked

        operation: "commit list"
        active: root.visible
        args: ({
                untracked: true,
                limit: root.shownCommits + 1
            })
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Repositories")

            Spacer {}
            AppButton {
                objectName: "refresh all"
                iconName: "sync"
                text: qsTr("Refresh all")
                enabled: root.repos.length > 0
                onClicked: Workspace.current.mirrors.refresh("")
            }
            AppButton {
                objectName: "add repository"
                iconName: "plus"
                text: qsTr("Link a repository")
                primary: true
                onClicked: editor.edit(null)
            }
        }
        ScrollColumn {
            margin: Theme.margin

            Callout {
                objectName: "no repositories"
                iconName: "branch"
                ink: Theme.accent
                text: root.linked.length > 0 ? "" : qsTr("Link the repositories that agents push code to, and their commits appear on issues. Deaddrop keeps a shallow copy, and never runs anything from it.")
            }
            Repeater {
                model: root.repos.length

                RepositoryCard {
                    id: card

                    required property int index

                    repo: root.repos[card.index] ?? ({})
                    onEditRequested: editor.edit(card.repo)
                    onRemoveRequested: {
                        remover.repo = card.repo;
                        remover.open();
                    }
                }
            }
            SectionTitle {
                text: qsTr("Untracked work")
            }
            Card {
                padding: Theme.gap
                spacing: Theme.tiny

                Paragraph {
                    Layout.margins: Theme.gap
                    font: Theme.meta
                    text: untracked.error || (untracked.items.length > 0 ? qsTr("Commits that belong to no issue, newest first.") : qsTr("Every commit belongs to an issue."))
                }
                Repeater {
                    model: untracked.items.slice(0, root.shownCommits)

                    RowButton {
                        id: entry

                        required property var modelData

                        objectName: "untracked " + entry.text
                        text: entry.modelData.subject
                        onClicked: root.navigation.reviewed = entry.modelData.sha

                        CommitSummary {
                            commit: entry.modelData
                        }
                        AppButton {
                            objectName: "attach"
                            quiet: true
                            iconName: "link"
                            text: qsTr("Attach…")
                            onClicked: {
                                attacher.commit = entry.modelData;
                                attacher.open();
                                search.start();
                            }
                        }
                    }
                }
                AppButton {
                    visible: untracked.items.length > root.shownCommits
                    quiet: true
                    text: qsTr("Show more")
                    onClicked: root.shownCommits += 100
                }
            }
        }
    }
    RepositoryDialog {
        id: editor
    }
    FormDialog {
        id: remover

        property var repo: ({})

        title: qsTr("Remove the link to %1?").arg(remover.repo.label ?? "")
        explanation: remover.repo.kind === "folder" ? qsTr("Deaddrop's copy is deleted. The folder itself is not touched.") : qsTr("It is removed for every member, and Deaddrop's copy is deleted. The repository itself is not touched.")
        confirm: qsTr("Remove")
        operation: "repo remove"
        args: ({
                repo: remover.repo.id
            })
        onSubmitted: Workspace.current.mirrors.cancel(remover.repo.id)
    }
    FormDialog {
        id: attacher

        property var commit: ({})

        title: qsTr("Attach “%1”").arg(attacher.commit.subject ?? "")
        confirm: qsTr("Attach")
        operation: "commit attach"
        acceptable: search.chosen !== ""
        args: ({
                sha: attacher.commit.sha,
                ref: search.chosen
            })

        IssueSearch {
            id: search

            project: Workspace.current
            onAccepted: attacher.submit()
        }
    }
}
