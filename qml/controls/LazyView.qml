import QtQuick

// Makes its view when that is first shown, and then keeps it.
FocusScope {
    id: root

    default property alias view: maker.delegate
    required property bool current

    anchors.fill: parent
    visible: root.current
    focus: root.current
    onCurrentChanged: maker.model = 1
    Component.onCompleted: maker.model = root.current ? 1 : 0

    Repeater {
        id: maker

        onItemAdded: (index, item) => {
            item.anchors.fill = root;
            item.focus = true;
        }
    }
}
