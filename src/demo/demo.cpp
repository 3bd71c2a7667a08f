#include "demo/demo.h"

#include "base/files.h"
#include "demo/stage.h"

#include <QDir>

namespace dd {

SessionOptions Demo::agent(const QString &name) const
{
    return {.home = agentsFolder + u'/' + name + "/home",
            .path = agentsFolder + u'/' + name + "/storefront",
            .as = name};
}

Result<Demo> buildDemo(const QString &folder, const QString &home, const Job &job)
{
    QDir dir(QDir(folder).absolutePath());
    const bool existed = QFileInfo::exists(dir.path());
    if (existed && (!dir.exists() || !dir.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))) {
        return fail(ErrorCode::NotEmpty,
                    Msg::tr("%1 already holds something.").arg(QDir::toNativeSeparators(dir.path())),
                    Msg::tr("Give the demo a new or empty folder."));
    }
    if (!dir.mkpath("."))
        return writeFailure(dir.path(), Msg::tr("the folder cannot be created"));

    Stage stage(dir.path(), home, job);
    playStory(stage);
    const QString store = stage.storeFolder();
    if (const auto &failure = stage.failure()) {
        for (const char *made : {"storefront", "remotes", "agents"})
            QDir(dir.filePath(made)).removeRecursively();
        if (!existed)
            QDir().rmdir(dir.path());
        if (!store.isEmpty())
            QDir(store).removeRecursively();
        return tl::unexpected(*failure);
    }
    DD_CHECK(Home::markAsDemo(store));
    return stage.demo();
}

} // namespace dd
