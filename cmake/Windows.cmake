# Gives every program its icon, its version and the manifest that makes its code page UTF-8.
enable_language(RC)
foreach(size 16 24 32 48 256)
    list(APPEND pictures ${PROJECT_BINARY_DIR}/icon-${size}.png)
    execute_process(COMMAND rsvg-convert -w ${size} -o ${PROJECT_BINARY_DIR}/icon-${size}.png
        ${PROJECT_SOURCE_DIR}/resources/deaddrop.svg COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool --create --output ${PROJECT_BINARY_DIR}/deaddrop.ico ${pictures}
    COMMAND_ERROR_IS_FATAL ANY)
configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/deaddrop.rc.in ${PROJECT_BINARY_DIR}/deaddrop.rc @ONLY)

foreach(program deaddrop deaddrop-desktop deaddrop-highlight deaddrop-layout core-tests stand-in)
    if(TARGET ${program})
        target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/deaddrop.rc)
    endif()
endforeach()
if(DEADDROP_DESKTOP)
    set_target_properties(deaddrop-desktop PROPERTIES WIN32_EXECUTABLE ON)
endif()
