# Each layer links only to layers above it. docs/architecture.md says what each is for.
deaddrop_layer(platform USES Qt6::Core tl::expected tsl::robin_map)
deaddrop_layer(base USES dd_platform Threads::Threads HIDES PkgConfig::Sodium PkgConfig::XxHash)
deaddrop_layer(log USES dd_base HIDES simdjson::simdjson PkgConfig::Sodium)
deaddrop_layer(board USES dd_log)
deaddrop_layer(trust USES dd_board HIDES PkgConfig::Sodium)
deaddrop_layer(git USES dd_base HIDES PkgConfig::Git2)
deaddrop_layer(store USES dd_log dd_git)
