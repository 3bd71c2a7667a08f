#include "desktop/timeline/timescrubber.h"

namespace dd {

TimeScrubber::TimeScrubber()
{
    m_player.setInterval(120);
    connect(&m_player, &QTimer::timeout, this, &TimeScrubber::advance);
}

void TimeScrubber::attach()
{
    connect(navigation(), &Navigation::atChanged, this, &TimeScrubber::locate);
    connect(navigation(), &Navigation::viewChanged, this, &TimeScrubber::locate);
    locate();
}

void TimeScrubber::follow()
{
    if (m_isShown)
        m_activity.follow(project(), showActivity);
    else
        m_activity.pause();
}

void TimeScrubber::takeActivity()
{
    m_counts = QList<int>(m_activity->counts.begin(), m_activity->counts.end());
    m_busiest = m_counts.isEmpty() ? 1 : std::max(1, std::ranges::max(m_counts));
    Q_EMIT activityChanged();
    locate();
}

void TimeScrubber::locate()
{
    const QDateTime shown = QDateTime::fromString(at(), Qt::ISODateWithMs);
    m_fraction = shown.isValid() && m_activity.isLoaded()
                     ? static_cast<qreal>(shown.toMSecsSinceEpoch() - m_activity->from) /
                           static_cast<qreal>(m_activity->to - m_activity->from)
                     : 1;
    Q_EMIT momentsChanged();

    const bool isShown = navigation()->view() == Navigation::Timeline || !at().isEmpty();
    if (std::exchange(m_isShown, isShown) == isShown)
        return;
    setPlaying(false);
    refollow();
    Q_EMIT shownChanged();
}

void TimeScrubber::goTo(qreal fraction)
{
    if (!m_activity.isLoaded())
        return;
    const auto life = static_cast<qreal>(m_activity->to - m_activity->from);
    navigation()->setAt(
        fraction >= 1 ? QString()
                      : isoTime(m_activity->from + static_cast<qint64>(std::max(fraction, 0.0) * life)));
}

void TimeScrubber::seek(qreal fraction)
{
    setPlaying(false);
    goTo(fraction);
}

void TimeScrubber::togglePlaying()
{
    if (at().isEmpty())
        goTo(0);
    setPlaying(!isPlaying() && m_activity.isLoaded());
}

void TimeScrubber::advance()
{
    const auto stretches = static_cast<qreal>(m_counts.size());
    const bool isQuiet = m_counts.value(static_cast<qsizetype>(m_fraction * stretches)) == 0;
    goTo(m_fraction + (isQuiet ? 2 : 0.5) / stretches);
    if (at().isEmpty())
        setPlaying(false);
}

void TimeScrubber::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    if (playing)
        m_player.start();
    else
        m_player.stop();
    Q_EMIT playingChanged();
}

void TimeScrubber::toggleMark()
{
    m_mark = m_mark.isEmpty() ? at() : QString();
    Q_EMIT momentsChanged();
}

QStringList TimeScrubber::pastMoments() const
{
    QStringList moments{m_mark, at()};
    moments.removeAll(QString());
    moments.sort();
    return moments;
}

} // namespace dd
