<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.deaddrop.Deaddrop</id>
  <name>Deaddrop</name>
  <summary>Run sandboxed AI agents with a person at the gate</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Deaddrop is the issue tracker, audit trail and memory of a Git repository that sandboxed agents
      share with a privileged gatekeeper agent. Nothing that an agent wrote reaches the gatekeeper, and
      nothing that the gatekeeper wrote leaves, until a person approves it.
    </p>
  </description>
  <launchable type="desktop-id">app.deaddrop.Deaddrop.desktop</launchable>
  <provides>
    <binary>deaddrop-desktop</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
