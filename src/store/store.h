#pragma once

#include "git/remote.h"
#include "store/journal.h"
#include "store/projectfile.h"

namespace dd {

/// The contents of a store's `store.json`: which project it holds, and where that syncs.
struct StoreSettings {
    ProjectFile project;
    /// The pinned remote, which is the only place that data is sent to.
    Remote remote;
    /// Whether this remote has been merged with before. Until then, lines that it lacks raise no alarm.
    bool remoteIsKnown = false;
};

/// One project's private folder on this machine, with its journal, settings and cache. An object is for one
/// thread, so open the folder again for another.
class Store
{
public:
    static bool exists(const QString &folder);
    /// Creates a store and opens it. If one is already there, it keeps its own settings.
    static Result<Store> create(const QString &folder, const StoreSettings &settings);
    static Result<Store> open(const QString &folder);

    const QString &folder() const { return m_folder; }
    /// The folder for files that can be deleted at any time.
    QString cacheFolder() const { return m_folder + "/cache"; }
    Journal &journal() const { return *m_journal; }

    const StoreSettings &settings() const { return m_settings; }
    Result<> reloadSettings();
    Result<> save(const StoreSettings &settings);

private:
    QString m_folder;
    StoreSettings m_settings;
    std::unique_ptr<Journal> m_journal;
};

} // namespace dd
