#include "base/files.h"
#include "base/text.h"
#include "fuzz/targets.h"

#include <QDir>

#include <cstdio>

int main(int /*argc*/, char **argv)
{
    for (const auto &[name, target] : dd::testing::fuzzTargets()) {
        const QFileInfoList cases = QDir(argv[1] + dd::qs('/' + name)).entryInfoList(QDir::Files);
        for (const QFileInfo &file : cases) {
            std::puts(qPrintable(file.filePath()));
            target(dd::viewOf(dd::readSmallFile(file.filePath())));
        }
        if (cases.isEmpty())
            return 1;
    }
}
