pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Deaddrop

FocusScope {
    id: root

    required property Navigation navigation
    readonly property graphSummary summary: graph.summary

    CommandHandler {
        commands: root.navigation.commands
        command: Commands.Filter
        enabled: root.visible
        onTriggered: search.forceActiveFocus()
    }
    Connections {
        function onGraphRequested(issue: string, title: string): void {
            filters.narrowing.focusOn(issue, title);
        }

        function onOpenIdChanged(): void {
            canvas.reveal(root.navigation.openId);
        }

        target: root.navigation
    }
    GraphModel {
        id: graph

        project: root.navigation.project
        active: root.visible
        at: root.navigation.at
        narrowing: filters.narrowing
    }
    GraphActions {
        id: actions

        project: root.navigation.project
        navigation: root.navigation
        active: root.visible
        node: canvas.node
        edge: canvas.edge
        onLinkWanted: (from, fromTitle, to, toTitle) => linker.link(from, fromTitle, to, toTitle)
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewHeader {
            title: qsTr("Graph")

            AppButton {
                objectName: "critical path"
                quiet: true
                iconName: "path"
                text: root.width > Theme.scaled(760) ? qsTr("Critical path") : ""
                tip: qsTr("The longest chain of unfinished work")
                checked: canvas.showsPath
                onClicked: canvas.showsPath = !canvas.showsPath
            }
            AppButton {
                id: answersButton

                objectName: "answers"
                quiet: true
                iconName: "list"
                text: root.width > Theme.scaled(760) ? qsTr("What is next") : ""
                tip: qsTr("What is ready, what holds up most, and loops")
                checkable: true
            }
            Spacer {}
            SearchInput {
                id: search

                objectName: "graph search"
                placeholderText: qsTr("Find in the graph")
                onDismissed: canvas.forceActiveFocus()
                onAccepted: {
                    if (!canvas.findNext())
                        Workspace.notice(qsTr("Nothing on show matches. Finished and unlinked work is under Show."));
                }
            }
            AppButton {
                quiet: true
                iconName: "download"
                tip: qsTr("Export as PNG or SVG…")
                onClicked: exporter.open()
            }
        }
        GraphFilters {
            id: filters

            summary: root.summary
        }
        Callout {
            objectName: "graph notice"
            radius: 0
            iconName: graph.problem.text ? "alert" : "link"
            ink: graph.problem.text ? Theme.warning : Theme.accent
            text: graph.problem.text || (root.summary.hasNoLinks && !filters.narrowing.narrows ? qsTr("Nothing here is linked yet. Drag from one card to another to say that it blocks, or belongs to, the other.") : "")
        }
        RowLayout {
            spacing: 0

            GraphCanvas {
                id: canvas

                objectName: "graph"
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: graph
                colours: Theme.colours
                font: Theme.body
                search: search.text
                focus: true
                activeFocusOnTab: true
                Accessible.role: Accessible.Canvas
                Accessible.name: canvas.node.title || qsTr("Graph. The arrow keys walk along its edges.")
                onNodeClicked: node => actions.open(node)
                onLinkDrawn: (from, to) => actions.join(from, to)
                Keys.onPressed: event => {
                    const across = Keyboard.across(event.key);
                    const down = Keyboard.down(event.key);
                    event.accepted = !(event.modifiers & Qt.ControlModifier) && (event.key === Qt.Key_Plus || !(event.modifiers & Qt.ShiftModifier));
                    if (!event.accepted)
                        return;
                    if (across !== 0 || down !== 0)
                        canvas.walk(across, down);
                    else if (event.key === Qt.Key_Return && canvas.node.id)
                        actions.open(canvas.node);
                    else if (event.key === Qt.Key_Delete)
                        actions.removeLink();
                    else if (event.key === Qt.Key_Plus || event.key === Qt.Key_Equal || event.key === Qt.Key_Minus)
                        canvas.zoomBy(event.key === Qt.Key_Minus ? 0.8 : 1.25);
                    else if (event.key === Qt.Key_0)
                        canvas.fit();
                    else
                        event.accepted = false;
                }

                GraphChoice {
                    id: chosen

                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    anchors.bottomMargin: Theme.padding
                    actions: actions
                    narrowing: filters.narrowing
                }
                GraphNavigator {
                    anchors.right: parent.right
                    anchors.bottom: chosen.visible && canvas.width < Theme.scaled(1000) ? chosen.top : parent.bottom
                    anchors.margins: Theme.padding
                    visible: root.summary.shown > 0
                    view: canvas
                }
                EmptyState {
                    visible: graph.loading ? !root.summary.shown : root.summary.shown === 0
                    iconName: "graph"
                    title: graph.loading ? qsTr("Laying out the graph…") : qsTr("Nothing to show")
                    text: graph.loading ? "" : root.summary.total > 0 ? qsTr("The filters leave nothing, or all the work is finished.") : qsTr("File some issues and link them, and this shows what blocks what.")
                    action: graph.loading ? qsTr("Cancel") : root.summary.total > 0 ? qsTr("Show everything") : ""
                    onTriggered: graph.loading ? graph.cancel() : filters.showEverything()
                }
            }
            GraphAnswers {
                Layout.fillHeight: true
                visible: answersButton.checked
                summary: root.summary
                onNodePicked: node => {
                    if (!canvas.reveal(node.id))
                        filters.narrowing.focusOn(node.id, node.title);
                    actions.open(node);
                }
            }
        }
        GraphLegend {
            summary: root.summary
        }
    }
    LinkDialog {
        id: linker

        project: root.navigation.project
    }
    FileDialog {
        id: exporter

        fileMode: FileDialog.SaveFile
        nameFilters: [qsTr("PNG image (*.png)"), qsTr("SVG drawing (*.svg)")]
        defaultSuffix: exporter.selectedNameFilter.index === 1 ? "svg" : "png"
        onAccepted: graph.save(exporter.selectedFile, Theme.colours, Theme.body)
    }
}
