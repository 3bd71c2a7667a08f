import QtQuick
import Deaddrop

// Keeps unsent text under a key, across issues and restarts.
Timer {
    id: root

    // Empty keeps nothing.
    required property string key
    required property string text
    property string heldKey

    signal restored(text: string)

    function save(): void {
        root.stop();
        if (root.heldKey !== "")
            Preferences.setDraft(root.heldKey, root.text);
    }

    function load(): void {
        root.save();
        root.heldKey = root.key;
        root.restored(root.key === "" ? "" : Preferences.draft(root.key));
    }

    interval: 250
    onTriggered: root.save()
    onTextChanged: root.restart()
    onKeyChanged: root.load()
    Component.onCompleted: root.load()
    Component.onDestruction: root.save()
}
