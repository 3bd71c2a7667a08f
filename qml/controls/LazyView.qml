import QtQuick

// Makes its view when that is first shown, and then keeps it.
FocusScope {
    id: root

    default required property Component view
    required property bool current
    property Item made: null

    // As our own child, so that it goes when we do; a Repeater's would outlive what it is bound to.
    function make(): void {
        if (!root.current || root.made)
            return;
        root.made = root.view.createObject(root, {
            focus: true,
            width: root.width,
            height: root.height
        }) as Item;
        root.made.anchors.fill = root;
    }

    anchors.fill: parent
    visible: root.current
    focus: root.current
    onCurrentChanged: root.make()
    Component.onCompleted: root.make()
}
