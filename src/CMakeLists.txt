# Each layer links only to layers above it. docs/architecture.md says what each is for.
deaddrop_layer(platform USES Qt6::Core tl::expected tsl::robin_map)
deaddrop_layer(base USES dd_platform Threads::Threads HIDES PkgConfig::Sodium PkgConfig::XxHash)
deaddrop_layer(log USES dd_base HIDES simdjson::simdjson PkgConfig::Sodium)
deaddrop_layer(board USES dd_log)
deaddrop_layer(trust USES dd_board HIDES PkgConfig::Sodium)
deaddrop_layer(git USES dd_base HIDES PkgConfig::Git2 PkgConfig::Deflate)
deaddrop_layer(store USES dd_log dd_git)
deaddrop_layer(service USES dd_trust dd_store)
deaddrop_layer(demo USES dd_service)
deaddrop_layer(mcp USES dd_service)
deaddrop_layer(cli USES dd_service dd_mcp dd_demo HIDES CLI11::CLI11)

add_executable(deaddrop cli/main.cpp)
target_link_libraries(deaddrop PRIVATE dd_cli)
target_compile_definitions(deaddrop PRIVATE DEADDROP_VERSION="${PROJECT_VERSION}")
install(TARGETS deaddrop)
# CLI11 is slow to compile, so its one user stays out of the unity batches.
set_source_files_properties(cli/commandline.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
