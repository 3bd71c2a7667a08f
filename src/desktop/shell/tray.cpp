#include "desktop/shell/tray.h"

#include "desktop/text/iconprovider.h"
#include "service/claims/controls.h"

#include <QApplication>
#include <QPainter>

namespace dd {

namespace {

QIcon iconWithCount(int count)
{
    QImage image = IconProvider::logo(64);
    if (count > 0) {
        const QRect disc(22, 22, 42, 42);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xB9, 0x2B, 0x2B));
        painter.drawEllipse(disc);
        QFont font = painter.font();
        font.setBold(true);
        font.setPixelSize(count > 9 ? 26 : 32);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(disc, Qt::AlignCenter, count > 9 ? "9+" : QString::number(count));
    }
    return {QPixmap::fromImage(image)};
}

} // namespace

Tray::Tray() : m_icon(iconWithCount(0))
{
    fillMenu();
    m_icon.setContextMenu(&m_menu);
    m_icon.setToolTip(tr("Deaddrop"));
    connect(&m_icon, &QSystemTrayIcon::messageClicked, this,
            [this] { Q_EMIT showRequested(m_viewOfMessage); });
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            Q_EMIT showRequested({});
    });
    if (available())
        m_icon.show();
    // The window decides for itself whether closing it quits.
    QApplication::setQuitOnLastWindowClosed(false);
}

void Tray::listAgents(const QStringList &names, const QString &project)
{
    if (std::tie(names, project) == std::tie(m_agents, m_project))
        return;
    std::tie(m_agents, m_project) = std::tie(names, project);
    fillMenu();
}

void Tray::fillMenu()
{
    qDeleteAll(m_menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    m_menu.clear();
    m_menu.addAction(tr("Open the inbox"), this, [this] { Q_EMIT showRequested("inbox"); });
    // The window comes up, since it is where the person sees the word confirmed, or is asked for a
    // passphrase.
    const auto offer = [this](QMenu &menu, const QString &title, const QString &name, Control::State leave) {
        menu.addAction(title, this, [this, name, leave] {
            Q_EMIT controlRequested(name, leave);
            Q_EMIT showRequested("agents");
        });
    };
    if (!m_agents.isEmpty()) {
        m_menu.addSeparator();
        if (!m_project.isEmpty())
            m_menu.addAction(tr("In %1:").arg(m_project).replace(u'&', "&&"))->setEnabled(false);
        offer(m_menu, tr("Pause all agents"), {}, Control::Paused);
        offer(m_menu, tr("Stop all agents"), {}, Control::Stopped);
        offer(m_menu, tr("Resume all agents"), {}, Control::Running);
    }
    for (const QString &name : m_agents) {
        QMenu &menu = *m_menu.addMenu(QString(name).replace(u'&', "&&"));
        offer(menu, tr("Pause"), name, Control::Paused);
        offer(menu, tr("Stop"), name, Control::Stopped);
        offer(menu, tr("Resume"), name, Control::Running);
        menu.addAction(tr("Undo what it did since…"), this, [this, name] {
            Q_EMIT showRequested("agents");
            Q_EMIT undoRequested(name);
        });
    }
    m_menu.addSeparator();
    m_menu.addAction(tr("Quit"), this, &Tray::quitRequested);
}

void Tray::update(int waiting, int alarms, bool watching)
{
    const QString summary = waiting == 1 ? tr("1 thing needs you.") : tr("%1 things need you.").arg(waiting);
    if (waiting != m_waiting) {
        m_icon.setIcon(iconWithCount(waiting));
        m_icon.setToolTip(waiting > 0 ? summary : tr("Deaddrop"));
    }
    if (!watching && alarms > m_alarms)
        notify(tr("There is a new alarm."), "inbox");
    else if (!watching && waiting > m_waiting)
        notify(summary, "inbox");
    m_waiting = waiting;
    m_alarms = alarms;
}

void Tray::explainHiding()
{
    if (!std::exchange(m_explained, true))
        notify(tr("Deaddrop keeps syncing here. Quit it from this icon's menu."), {});
}

void Tray::notify(const QString &text, const QString &view)
{
    m_viewOfMessage = view;
    if (m_icon.isVisible())
        m_icon.showMessage(tr("Deaddrop"), text, iconWithCount(0));
    Q_EMIT notified(text);
}

} // namespace dd
