; The installer. build.sh passes VERSION, STAGE (the files) and OUTPUT.
Unicode true
!include MUI2.nsh
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Deaddrop"

Name "Deaddrop"
OutFile "${OUTPUT}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Deaddrop"
SetCompressor /SOLID lzma

!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\deaddrop-desktop.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath "$INSTDIR"
    File /r "${STAGE}\*"
    CreateShortcut "$SMPROGRAMS\Deaddrop.lnk" "$INSTDIR\bin\deaddrop-desktop.exe"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${UNINSTALL}" DisplayName "Deaddrop"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; Stores and keys live elsewhere, and stay.
Section Uninstall
    Delete "$SMPROGRAMS\Deaddrop.lnk"
    RMDir /r "$INSTDIR\bin"
    RMDir /r "$INSTDIR\share"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
