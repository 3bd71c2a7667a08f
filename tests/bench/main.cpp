// Prints the figures of docs/performance.md. Usage: bench [TOPIC...]
#include "bench/boards.h"
#include "bench/measure.h"
#include "support/world.h"

#include <QApplication>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(DeaddropPlugin)

int main(int argc, char **argv)
try {
    using namespace dd::testing;
    isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    const QMap<QString, void (*)()> named{{"code", benchCode},         {"graph", benchGraph},
                                          {"import", benchImport},     {"scanner", benchScanner},
                                          {"shapes", benchShapes},     {"contention", benchContention},
                                          {"tickets", benchTickets},   {"inbox", benchInbox},
                                          {"projects", benchProjects}, {"packing", benchPacking}};
    const QStringList asked = QApplication::arguments().mid(1);
    std::vector<int> sizes;
    for (const QString &topic :
         asked.isEmpty() ? QStringList{"10000", "100000", "1000000"} + named.keys() : asked) {
        if (named.contains(topic)) {
            std::printf("== %s\n", qPrintable(topic));
            named[topic]();
        } else if (sizes.emplace_back(topic.toInt()) < 1000) {
            throw std::runtime_error("A topic is a number of events from 1000 up, or one of: " +
                                     named.keys().join(", ").toStdString());
        }
    }
    std::deque<World> worlds(sizes.size());
    std::vector<BenchBoard> boards;
    boards.reserve(sizes.size());
    for (const int events : sizes)
        boards.push_back(makeWorkedBoard(worlds[boards.size()], events));
    if (!boards.empty())
        benchCommands(boards);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        std::printf("== %d events\n", sizes[i]);
        benchSize(worlds[i], boards[i], sizes[i]);
    }
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
