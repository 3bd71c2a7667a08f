pragma Singleton
import QtQuick

// What the arrow keys and their letters mean, as -1, 0 or 1.
QtObject {
    function down(key: int): int {
        return key === Qt.Key_Up || key === Qt.Key_K ? -1 : key === Qt.Key_Down || key === Qt.Key_J ? 1 : 0;
    }

    function across(key: int): int {
        return key === Qt.Key_Left || key === Qt.Key_H ? -1 : key === Qt.Key_Right || key === Qt.Key_L ? 1 : 0;
    }
}
