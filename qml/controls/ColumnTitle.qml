import QtQuick
import Deaddrop

AppButton {
    id: root

    property int order: 0

    quiet: true
    ink: root.order === 0 ? Theme.textMuted : Theme.text
    trailingIcon: root.order === 0 ? "" : root.order > 0 ? "chevron" : "chevron-up"
    Accessible.role: Accessible.ColumnHeader
}
