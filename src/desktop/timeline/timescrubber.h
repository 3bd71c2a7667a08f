#pragma once

#include "desktop/shell/navigatedcontroller.h"
#include "service/insight/moments.h"

namespace dd {

/// Moves the window through the project's past, by hand or by playing it back, and marks a moment to compare
/// with. A place on the scrubber is a fraction of the project's life, and 1 is the present.
class TimeScrubber : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    /// Whether it is on show: in the timeline, and for as long as the window is in the past.
    Q_PROPERTY(bool shown READ isShown NOTIFY shownChanged)
    /// The number of events in each of some equal stretches, and the largest of them or 1.
    Q_PROPERTY(QList<int> counts READ counts NOTIFY activityChanged)
    Q_PROPERTY(int busiest READ busiest NOTIFY activityChanged)
    Q_PROPERTY(qreal fraction READ fraction NOTIFY momentsChanged)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    /// The moment to compare with, if one is marked.
    Q_PROPERTY(QString mark READ mark NOTIFY momentsChanged)
    /// The mark and the moment on show, in order of time. Empty is the present.
    Q_PROPERTY(QString earlier READ earlier NOTIFY momentsChanged)
    Q_PROPERTY(QString later READ later NOTIFY momentsChanged)
    Q_PROPERTY(bool canMark READ canMark NOTIFY momentsChanged)
    Q_PROPERTY(bool canCompare READ canCompare NOTIFY momentsChanged)

public:
    TimeScrubber();

    bool isShown() const { return m_isShown; }
    QList<int> counts() const { return m_counts; }
    int busiest() const { return m_busiest; }
    qreal fraction() const { return m_fraction; }
    bool isPlaying() const { return m_player.isActive(); }
    QString mark() const { return m_mark; }
    QString earlier() const { return pastMoments().value(0); }
    QString later() const { return pastMoments().value(1); }
    bool canMark() const { return !pastMoments().isEmpty(); }
    bool canCompare() const { return m_mark != at(); }

    /// Stops playing, and goes there.
    Q_INVOKABLE void seek(qreal fraction);
    /// From the present, it plays from the start.
    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void toggleMark();

Q_SIGNALS:
    void shownChanged();
    void activityChanged();
    void momentsChanged();
    void playingChanged();

protected:
    void attach() override;
    void follow() override;

private:
    QString at() const { return navigation() ? navigation()->at() : QString(); }
    QStringList pastMoments() const;
    void takeActivity();
    void locate();
    void goTo(qreal fraction);
    void advance();
    void setPlaying(bool playing);

    bool m_isShown = false;
    QList<int> m_counts;
    int m_busiest = 1;
    qreal m_fraction = 1;
    QString m_mark;
    QTimer m_player;
    Live<Activity> m_activity{[this] { takeActivity(); }, 150};
};

} // namespace dd
