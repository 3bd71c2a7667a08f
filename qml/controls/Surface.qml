import QtQuick
import Deaddrop

Rectangle {
    radius: Theme.cardRadius
    color: Theme.surface
    border.color: Theme.divider
}
