#include "desktop/topic.h"

#include <QApplication>
#include <QQmlExtensionPlugin>
#include <QRegularExpression>

Q_IMPORT_QML_PLUGIN(DeaddropPlugin)

namespace dd::testing {

std::map<QString, Topic *(*)()> &Topic::all()
{
    static std::map<QString, Topic *(*)()> topics;
    return topics;
}

void Topic::init()
{
    QTest::failOnWarning(QRegularExpression(".*"));
}

QString lanesAndTitles(const User &user)
{
    QStringList rows;
    for (const auto &issue : user("issue list").toArray())
        rows << issue.toObject()["lane"].toString() + u':' + issue.toObject()["title"].toString();
    return rows.join(u' ');
}

void readUntil(const Driver &window, const QString &button)
{
    window.until(
        [&] {
            window.window()->grabWindow();
            if (const QQuickItem *more = window.find("read on"))
                window.tap(more);
            return window.find(button) && window.find(button)->isEnabled();
        },
        button + " to be offered");
}

void decide(const Driver &window, const QString &button)
{
    readUntil(window, button);
    window.click(button);
    window.settle();
}

void awaitPage(const Driver &window, const QString &title)
{
    window.awaitText("page title", title);
}

void runCommandNamed(const Driver &window, const QString &title)
{
    window.press(Qt::Key_K, Qt::ControlModifier);
    window.await("palette input");
    window.type(title.left(12));
    window.click("match " + title + u'*');
}

} // namespace dd::testing

int main(int argc, char **argv)
{
    dd::testing::isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const auto topic = dd::testing::Topic::all().find(arguments.value(1));
    if (topic == dd::testing::Topic::all().end()) {
        std::fputs("usage: desktop-tests TOPIC [QT TEST'S ARGUMENTS]\n", stderr);
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> tests(topic->second());
    return QTest::qExec(tests.get(), arguments);
}
