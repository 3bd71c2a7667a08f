// Prints the figures of docs/performance.md. Usage: bench [TOPIC...]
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
    const QMap<QString, void (*)()> named{
        {"code", benchCode},       {"graph", benchGraph},   {"import", benchImport},
        {"scanner", benchScanner}, {"shapes", benchShapes}, {"contention", benchContention},
        {"tickets", benchTickets}, {"inbox", benchInbox},   {"projects", benchProjects}};
    const QStringList asked = QApplication::arguments().mid(1);
    for (const QString &topic :
         asked.isEmpty() ? QStringList{"10000", "100000", "1000000"} + named.keys() : asked) {
        std::printf("== %s\n", qPrintable(topic));
        if (named.contains(topic))
            named[topic]();
        else if (topic.toInt() >= 1000)
            benchSize(topic.toInt());
        else
            throw std::runtime_error("A topic is a number of events from 1000 up, or one of: " +
                                     named.keys().join(", ").toStdString());
    }
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
