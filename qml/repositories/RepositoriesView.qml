pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.LinkRepository
        onTriggered: editor.link()
    }
    Repositories {
        id: repos

        project: root.navigation.project
        catalogue: root.navigation.catalogue
    }
    UntrackedWork {
        id: untracked

        project: root.navigation.project
        active: root.visible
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
                enabled: repos.cards.count > 0
                onClicked: repos.refreshAll()
            }
            AppButton {
                objectName: "add repository"
                iconName: "plus"
                text: qsTr("Link a repository")
                primary: true
                onClicked: editor.link()
            }
        }
        ScrollColumn {
            margin: Theme.margin

            Callout {
                objectName: "no repositories"
                iconName: "branch"
                ink: Theme.accent
                text: repos.hasLinks ? "" : qsTr("Link the repositories that agents push code to, and their commits appear on issues. Deaddrop keeps a shallow copy, and never runs anything from it.")
            }
            Repeater {
                model: repos.cards

                RepositoryCard {
                    id: card

                    repositories: repos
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
                    text: untracked.problem.text || (untracked.commits.count > 0 ? qsTr("Commits that belong to no issue, newest first.") : qsTr("Every commit belongs to an issue."))
                }
                Repeater {
                    model: untracked.commits

                    RowButton {
                        id: entry

                        required property reviewCommit commit

                        objectName: "untracked " + entry.text
                        text: entry.commit.subject
                        onClicked: root.navigation.reviewed = entry.commit.sha

                        CommitSummary {
                            commit: entry.commit
                        }
                        AppButton {
                            objectName: "attach"
                            quiet: true
                            iconName: "link"
                            text: qsTr("Attach…")
                            onClicked: {
                                attacher.sha = entry.commit.sha;
                                attacher.subject = entry.commit.subject;
                                attacher.open();
                                search.start();
                            }
                        }
                    }
                }
                AppButton {
                    visible: untracked.hasMore
                    quiet: true
                    text: qsTr("Show more")
                    onClicked: untracked.showMore()
                }
            }
        }
    }
    RepositoryDialog {
        id: editor

        project: root.navigation.project
    }
    FormDialog {
        id: remover

        property repositoryFacts repo

        title: qsTr("Remove the link to %1?").arg(remover.repo.label)
        explanation: remover.repo.isFolder ? qsTr("Deaddrop's copy is deleted. The folder itself is not touched.") : qsTr("It is removed for every member, and Deaddrop's copy is deleted. The repository itself is not touched.")
        confirm: qsTr("Remove")
        destructive: true
        write: repos.removing
        onSubmitted: repos.remove(remover.repo.id)
    }
    FormDialog {
        id: attacher

        property string sha
        property string subject

        title: qsTr("Attach “%1”").arg(attacher.subject)
        confirm: qsTr("Attach")
        write: untracked.attaching
        acceptable: search.chosen !== ""
        onSubmitted: untracked.attach(attacher.sha, search.chosen)

        IssueSearch {
            id: search

            project: root.navigation.project
            onAccepted: attacher.submit()
        }
    }
}
