#include "desktop/driver.h"

#include "desktop/project/workspace.h"

#include <QAbstractItemModelTester>
#include <QQuickWindow>
#include <QTest>
#include <QThread>

namespace dd::testing {

namespace {

QQuickItem *findBelow(QQuickItem *item, const QStringList &names)
{
    if (!item->isVisible())
        return nullptr;
    const QString &name = names.front();
    if (name.endsWith(u'*') ? item->objectName().startsWith(name.chopped(1)) : item->objectName() == name) {
        if (QQuickItem *found = names.size() == 1 ? item : findBelow(item, names.mid(1)))
            return found;
    }
    QList<QQuickItem *> children = item->childItems();
    std::stable_sort(children.begin(), children.end(),
                     [](const QQuickItem *a, const QQuickItem *b) { return a->y() < b->y(); });
    for (QQuickItem *child : children) {
        if (QQuickItem *found = findBelow(child, names))
            return found;
    }
    return nullptr;
}

} // namespace

Driver::Driver(const Launch &launch) : m_shell(launch)
{
    if (!window() || !QTest::qWaitForWindowExposed(window()))
        throw std::runtime_error("the window did not open");
    window()->requestActivate();
    // Models are made as the workspace appears, and get their first rows only on a later turn of the loop.
    QObject::connect(&m_shell.workspace(), &Workspace::stateChanged, window(),
                     [this] { watchModels(window()->contentItem()); });
}

Driver::~Driver() = default;

void Driver::watchModels(QQuickItem *item) const
{
    for (auto *model : item->findChildren<QAbstractListModel *>()) {
        if (!QByteArray(model->metaObject()->className()).startsWith("dd::") ||
            model->findChild<QAbstractItemModelTester *>({}, Qt::FindDirectChildrenOnly))
            continue;
        new QAbstractItemModelTester(model, model);
        QObject::connect(model, &QAbstractItemModel::modelReset, [] { QFAIL("a model was reset"); });
    }
    for (QQuickItem *child : item->childItems()) {
        if (child->parent() != item)
            watchModels(child);
    }
}

QQuickItem *Driver::find(const QString &path) const
{
    return findBelow(window()->contentItem(), path.split(" > "));
}

void Driver::until(const std::function<bool()> &condition, const QString &what) const
{
    if (QTest::qWaitFor(condition, 20'000)) {
        watchModels(window()->contentItem());
        return;
    }
    const QString picture =
        QCoreApplication::applicationDirPath() + "/../failed-" + QTest::currentTestFunction() + ".png";
    window()->grabWindow().save(picture);
    throw std::runtime_error(("gave up waiting for " + what + "; see " + picture).toStdString());
}

QQuickItem *Driver::await(const QString &path) const
{
    until([&] { return find(path) != nullptr; }, path);
    return find(path);
}

void Driver::awaitGone(const QString &path) const
{
    until([&] { return find(path) == nullptr; }, "the end of " + path);
}

void Driver::awaitText(const QString &path, const QString &part) const
{
    until([&] { return find(path) && find(path)->property("text").toString().contains(part); },
          path + " to say " + part);
}

void Driver::awaitTextIn(const QString &path, const QString &part) const
{
    const std::function<bool(const QQuickItem *)> says = [&](const QQuickItem *item) {
        return item && item->isVisible() &&
               (item->property("text").toString().contains(part) ||
                std::ranges::any_of(item->childItems(), says));
    };
    until([&] { return says(find(path)); }, path + " to hold " + part);
}

void Driver::click(const QString &path, Qt::KeyboardModifiers modifiers) const
{
    QPoint centre;
    until(
        [&] {
            // Layouts settle when a frame is drawn.
            window()->grabWindow();
            const QQuickItem *item = find(path);
            const QPoint before = std::exchange(
                centre, item ? item->mapToScene(item->boundingRect().center()).toPoint() : QPoint());
            return item && item->isEnabled() && centre == before &&
                   QRect({}, window()->size()).contains(centre);
        },
        path + " to take a click");
    QTest::mouseClick(window(), Qt::LeftButton, modifiers, centre);
}

QPointF Driver::pointOn(const QString &path, qreal across, qreal down) const
{
    await(path);
    settle();
    const QQuickItem *item = await(path);
    return item->mapToScene({item->width() * across, item->height() * down});
}

void Driver::drag(QPointF from, QPointF to) const
{
    QTest::mousePress(window(), Qt::LeftButton, {}, from.toPoint());
    for (int step = 1; step <= 6; ++step)
        QTest::mouseMove(window(), (from + (to - from) * step / 6).toPoint(), 2);
}

void Driver::drop(QPointF at) const
{
    QTest::mouseRelease(window(), Qt::LeftButton, {}, at.toPoint());
}

void Driver::type(const QString &text) const
{
    for (const QChar c : text)
        QTest::keyClick(window(), c.toLatin1());
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(window(), key, modifiers);
}

void Driver::settle() const
{
    QTest::qWait(30);
    until([&] { return !m_shell.workspace().isBusy(); }, "the project to settle");
    window()->grabWindow();
}

void Driver::tap(const QQuickItem *item) const
{
    QTest::mouseClick(window(), Qt::LeftButton, {},
                      item->mapToScene(item->boundingRect().center()).toPoint());
}

double Driver::timeUntil(const std::function<void()> &action, const std::function<bool()> &condition) const
{
    QElapsedTimer timer;
    timer.start();
    action();
    longestStallUntil(condition);
    window()->grabWindow();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double Driver::longestStallUntil(const std::function<bool()> &condition)
{
    qint64 longest = 0;
    for (const QDeadlineTimer deadline(120'000); !condition(); QThread::usleep(300)) {
        if (deadline.hasExpired())
            throw std::runtime_error("gave up waiting");
        QElapsedTimer turn;
        turn.start();
        QCoreApplication::processEvents();
        longest = std::max(longest, turn.nsecsElapsed());
    }
    return static_cast<double>(longest) / 1e6;
}

void Driver::sync() const
{
    const Workspace &workspace = m_shell.workspace();
    const auto idle = [&] {
        return !workspace.isBusy() && !workspace.current()->sync()->property("running").toBool();
    };
    until(idle, "the last sync to end");
    click("sync now");
    until(idle, "the sync to end");
}

} // namespace dd::testing
