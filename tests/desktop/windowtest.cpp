#include "desktop/windowtest.h"

#include "support/world.h"

#include <QApplication>
#include <QQmlExtensionPlugin>
#include <QRegularExpression>
#include <QTest>

Q_IMPORT_QML_PLUGIN(DeaddropPlugin)

void dd::testing::WindowTest::init()
{
    QTest::failOnWarning(QRegularExpression(".*"));
}

int main(int argc, char **argv)
{
    dd::testing::isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    dd::testing::WindowTest test;
    return QTest::qExec(&test, argc, argv);
}
