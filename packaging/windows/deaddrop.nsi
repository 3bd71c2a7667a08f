; The installer. build.sh passes VERSION, STAGE (the files), ICON and OUTPUT.
; It is for one user, and needs no administrator. /S installs silently, and /D= names another folder.
Unicode true
Target amd64-unicode
ManifestDPIAware true
!include LogicLib.nsh
!include MUI2.nsh
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Deaddrop"

Name "Deaddrop ${VERSION}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Deaddrop"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
SetCompressor /SOLID lzma

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\deaddrop-desktop.exe"
!define MUI_FINISHPAGE_TEXT "Deaddrop is in the Start menu, and the command deaddrop works in new terminals.$\r$\n$\r$\n\
    Projects on a server need Git for Windows."
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing. Nothing is touched until none is.
!macro RequireClosed PROGRAM
    ${While} ${FileExists} "$INSTDIR\bin\${PROGRAM}.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${PROGRAM}.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Deaddrop is running. Quit it, in the tray too, and close the agents that use it." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${EndWhile}
!macroend

; Stores and keys live elsewhere, and stay.
!macro RemovePrograms
    RMDir /r "$INSTDIR\bin"
    RMDir /r "$INSTDIR\lib"
    RMDir /r "$INSTDIR\share"
!macroend

Section
    ${IfNot} ${FileExists} "$INSTDIR\bin\deaddrop.exe"
        ${If} ${FileExists} "$INSTDIR\bin\*"
        ${OrIf} ${FileExists} "$INSTDIR\lib\*"
        ${OrIf} ${FileExists} "$INSTDIR\share\*"
            MessageBox MB_ICONSTOP "$INSTDIR holds other programs. Choose a folder for Deaddrop alone." /SD IDOK
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${EndIf}
    !insertmacro RequireClosed deaddrop-desktop
    !insertmacro RequireClosed deaddrop
    !insertmacro RemovePrograms

    ; This one first, since it is how an installation that was cut short is known for ours.
    SetOutPath "$INSTDIR\bin"
    File "${STAGE}/bin/deaddrop.exe"
    SetOutPath "$INSTDIR"
    File /r /x deaddrop.exe "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Deaddrop.lnk" "$INSTDIR\bin\deaddrop-desktop.exe"
    ; The program edits the PATH, which may be longer than a string is here.
    nsExec::ExecToLog '"$INSTDIR\bin\deaddrop.exe" --user-path add'
    WriteRegStr HKCU "${UNINSTALL}" DisplayName "Deaddrop"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\bin\deaddrop-desktop.exe"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RequireClosed deaddrop-desktop
    !insertmacro RequireClosed deaddrop
    nsExec::ExecToLog '"$INSTDIR\bin\deaddrop.exe" --user-path remove'
    !insertmacro RemovePrograms
    Delete "$SMPROGRAMS\Deaddrop.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" app.deaddrop.Deaddrop
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
