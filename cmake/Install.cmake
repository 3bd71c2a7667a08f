# What `cmake --install` lays down, in two components: `cli`, which needs no GUI library, and `desktop`.
set(generated ${PROJECT_BINARY_DIR}/share)
set(data ${CMAKE_INSTALL_DATADIR})
set(linux ${PROJECT_SOURCE_DIR}/packaging/linux)

# install_printed(NAME DESTINATION ARGUMENTS...): what the built program prints, as a file.
function(install_printed name destination)
    install(CODE "
        file(MAKE_DIRECTORY \"${generated}\")
        execute_process(COMMAND \"$<TARGET_FILE:deaddrop>\" ${ARGN}
            OUTPUT_FILE \"${generated}/${name}\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT cli)
    install(FILES ${generated}/${name} DESTINATION ${destination} COMPONENT cli)
endfunction()

install(TARGETS deaddrop COMPONENT cli)
if(UNIX)
    install_printed(deaddrop.1 ${CMAKE_INSTALL_MANDIR}/man1 "reference --format man")
    install_printed(deaddrop ${data}/bash-completion/completions "completion bash")
    install_printed(_deaddrop ${data}/zsh/vendor-completions "completion zsh")
    install_printed(deaddrop.fish ${data}/fish/vendor_completions.d "completion fish")
endif()
install(FILES README.md CHANGELOG.md DESTINATION ${data}/doc/deaddrop COMPONENT cli)
install(DIRECTORY docs DESTINATION ${data}/doc/deaddrop COMPONENT cli)

if(DEADDROP_DESKTOP)
    install(TARGETS deaddrop-desktop deaddrop-highlight deaddrop-layout COMPONENT desktop)
endif()
if(DEADDROP_DESKTOP AND LINUX)
    install(FILES ${linux}/app.deaddrop.Deaddrop.desktop DESTINATION ${data}/applications COMPONENT desktop)
    file(STRINGS CHANGELOG.md heading REGEX "^## ${PROJECT_VERSION}, ")
    if(NOT heading MATCHES ", ([0-9-]+)$")
        message(FATAL_ERROR "CHANGELOG.md needs the heading \"## ${PROJECT_VERSION}, DATE\".")
    endif()
    set(release_date ${CMAKE_MATCH_1})
    configure_file(${linux}/app.deaddrop.Deaddrop.metainfo.xml.in ${generated}/app.deaddrop.Deaddrop.metainfo.xml @ONLY)
    install(FILES ${generated}/app.deaddrop.Deaddrop.metainfo.xml DESTINATION ${data}/metainfo COMPONENT desktop)
    install(FILES resources/deaddrop.svg DESTINATION ${data}/icons/hicolor/scalable/apps
        RENAME app.deaddrop.Deaddrop.svg COMPONENT desktop)
    foreach(program desktop highlight layout)
        install(FILES ${linux}/deaddrop-desktop.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
            RENAME deaddrop-${program}.1 COMPONENT desktop)
    endforeach()
endif()
