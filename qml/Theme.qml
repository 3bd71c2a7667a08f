pragma Singleton
import QtQuick
import Deaddrop

QtObject {
    id: root

    readonly property SystemPalette system: SystemPalette {}
    readonly property bool dark: Preferences.theme ? Preferences.theme === "dark" : root.system.window.hslLightness < 0.5
    readonly property bool mirrored: Application.layoutDirection === Qt.RightToLeft

    readonly property real textScale: Preferences.textScale

    readonly property color sidebar: root.dark ? "#0E0F12" : "#F3F4F6"
    readonly property color canvas: root.dark ? "#141519" : "#FAFAFB"
    readonly property color surface: root.dark ? "#1C1E23" : "#FFFFFF"
    readonly property color overlay: root.dark ? "#23262C" : "#FFFFFF"
    readonly property color hover: root.dark ? "#282B32" : "#ECEDF1"
    readonly property color selected: root.dark ? "#262B4A" : "#E6E9FB"
    readonly property color diffAdd: root.dark ? "#15291E" : "#E4F6EA"
    readonly property color diffRemove: root.dark ? "#341B1D" : "#FDEBEA"
    readonly property color accentFill: root.dark ? "#5A65DE" : "#4F5BD5"
    readonly property color dangerFill: "#B92B2B"
    readonly property color scrim: root.dark ? "#99000000" : "#551A1C21"

    readonly property color text: root.dark ? "#ECEDF0" : "#1A1C21"
    readonly property color textSecondary: root.dark ? "#B6BAC4" : "#4A4F5A"
    readonly property color textMuted: root.dark ? "#969BA7" : "#606572"
    readonly property color textOnAccent: "#FFFFFF"
    readonly property color accent: root.dark ? "#98A2FF" : "#4652C9"
    readonly property color success: root.dark ? "#5CCB8A" : "#17703F"
    readonly property color warning: root.dark ? "#E6B450" : "#8A5700"
    readonly property color danger: root.dark ? "#FF8A85" : "#B92B2B"
    readonly property color linked: root.dark ? "#C7A0F5" : "#7A3FBF"
    readonly property color control: root.dark ? "#787E8B" : "#7D828E"
    readonly property color divider: root.dark ? "#30333B" : "#E0E2E7"

    // For items that paint themselves.
    readonly property var colours: ({
            canvas: root.canvas,
            surface: root.surface,
            hover: root.hover,
            selected: root.selected,
            diffAdd: root.diffAdd,
            diffRemove: root.diffRemove,
            text: root.text,
            textSecondary: root.textSecondary,
            textMuted: root.textMuted,
            accent: root.accent,
            success: root.success,
            warning: root.warning,
            danger: root.danger,
            linked: root.linked,
            control: root.control,
            divider: root.divider
        })

    readonly property int tiny: 2
    readonly property int small: 4
    readonly property int gap: 8
    readonly property int padding: 12
    readonly property int margin: 16
    readonly property int section: 24
    readonly property int page: 32

    readonly property int chipRadius: 4
    readonly property int controlRadius: 6
    readonly property int cardRadius: 8
    readonly property int dialogRadius: 12

    readonly property int controlHeight: root.scaled(28)
    readonly property int rowHeight: root.scaled(36)
    readonly property int headerHeight: root.scaled(44)
    readonly property int sidebarWidth: root.scaled(232)
    readonly property int cardWidth: root.scaled(288)
    readonly property int panelWidth: root.scaled(440)
    readonly property int columnWidth: root.scaled(800)

    readonly property font caption: root.sans(11, Font.Medium)
    readonly property font meta: root.sans(12, Font.Normal)
    readonly property font metaStrong: root.sans(12, Font.Medium)
    readonly property font body: root.sans(13, Font.Normal)
    readonly property font strong: root.sans(13, Font.Medium)
    readonly property font prose: root.sans(14, Font.Normal)
    readonly property font subheading: root.sans(14, Font.DemiBold)
    readonly property font lead: root.sans(16, Font.Normal)
    readonly property font heading: root.sans(16, Font.DemiBold)
    readonly property font title: root.sans(20, Font.DemiBold)
    readonly property font code: Qt.font({
        family: Preferences.monoFamily,
        pixelSize: root.scaled(12),
        // No ligatures: code is shown sign for sign.
        preferShaping: false
    })

    function scaled(size: int): int {
        return Math.round(size * root.textScale);
    }

    function sans(size: int, weight: int): font {
        return Qt.font({
            family: Preferences.sansFamily,
            pixelSize: root.scaled(size),
            weight: weight
        });
    }

    // The dot of a tag, or the disc of an avatar.
    function tint(name: string, strong: bool): color {
        const lightness = strong ? (root.dark ? 0.66 : 0.5) : (root.dark ? 0.26 : 0.88);
        return Qt.hsla(Format.hue(name), strong ? 0.6 : 0.42, lightness, 1);
    }
}
