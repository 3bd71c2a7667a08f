import QtQuick
import Deaddrop

// Every action, for the palette, the menus, the help sheet and the keys.
QtObject {
    id: root

    required property Desk desk
    readonly property var views: Options.of(["overview", qsTr("Overview"), "inbox", qsTr("Inbox"), "board", qsTr("Board"), "list", qsTr("List"), "graph", qsTr("Graph"), "goals", qsTr("Goals"), "timeline", qsTr("Timeline"), "repositories", qsTr("Repositories"), "people", qsTr("People"), "exposure", qsTr("Exposure"), "security", qsTr("Security")])
    readonly property var all: {
        const commands = [];
        const add = (menu, rows) => rows.forEach(row => commands.push({
                    menu: menu,
                    id: row[0],
                    title: row[1],
                    keys: row[2] ?? "",
                    view: row[3] ?? ""
                }));
        add(qsTr("Project"), [["sync", qsTr("Sync now"), "Ctrl+R"], ["import", qsTr("Import issues…")], ["export", qsTr("Export…")], ["report", qsTr("Copy a status report"), "", "overview"], ["new board", qsTr("New board…"), "", "board"], ["new lane", qsTr("New lane…"), "", "board"], ["new goal", qsTr("New goal…"), "", "goals"], ["link repository", qsTr("Link a repository…"), "", "repositories"], ["add member", qsTr("Add a gatekeeper…"), "", "people"], ["sandbox", qsTr("Sandbox an agent…"), "", "people"], ["invite", qsTr("Invite someone…"), "", "people"], ["settings", qsTr("Settings…"), "Ctrl+,"], ["switch", qsTr("Open another project…"), "Ctrl+O"], ["quit", qsTr("Quit"), "Ctrl+Q"]]);
        add(qsTr("Issue"), [["compose", qsTr("New issue…"), "C"], ["undo", qsTr("Undo"), "Ctrl+Z"], ["edit title", qsTr("Rename the open issue"), "F2"], ["edit body", qsTr("Edit its description"), "E"], ["comment", qsTr("Comment on it"), "M"], ["lane", qsTr("Move it to a lane…"), "S"], ["assign", qsTr("Assign it…"), "A"], ["tag", qsTr("Tag it…"), "T"], ["goal", qsTr("Put it in a goal…"), "G"], ["link", qsTr("Link it…"), "Shift+L"], ["child", qsTr("Add a sub-issue…"), "Shift+C"], ["code", qsTr("Review its code"), "D"], ["close", qsTr("Close or reopen it"), "Shift+X"]]);
        add(qsTr("Go"), root.views.map((view, index) => ["go " + view.id, view.title, index < 9 ? String(index + 1) : "", view.id]));
        add(qsTr("View"), [["palette", qsTr("Search everything…"), "Ctrl+K"], ["filter", qsTr("Filter"), "/"], ["save view", qsTr("Save this view…")], ["present", qsTr("Back to the present")], ["theme", qsTr("Switch between light and dark")]]);
        add(qsTr("Help"), [["help", qsTr("Keyboard shortcuts"), "?"], ["doctor", qsTr("Check this machine…")]]);
        return commands;
    }

    function run(id: string): void {
        const view = root.all.find(command => command.id === id)?.view ?? "";
        if (view !== "")
            root.desk.show(view);
        if (id === "sync")
            Project.sync.requestAttended();
        else if (id === "undo")
            Project.undo();
        else if (id === "switch")
            Project.close();
        else if (id === "quit")
            Qt.exit(0);
        else if (id === "theme")
            Preferences.set("theme", Theme.dark ? "light" : "dark");
        else if (id === "present")
            root.desk.at = "";
        else
            root.desk.commanded(id);
    }

    // False if no command has the key.
    function press(keys: string): bool {
        const command = root.all.find(command => command.keys === keys);
        if (command)
            root.run(command.id);
        return Boolean(command);
    }
}
