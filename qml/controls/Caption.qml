import QtQuick
import Deaddrop

PlainLabel {
    font: Theme.meta
    color: Theme.textMuted
}
