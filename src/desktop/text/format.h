#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QUrl>

namespace dd {

/// Formatting helpers for QML: times, sizes, key names, and users' text made safe to show. It also gives QML
/// the clipboard.
class Format : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Rises twice a minute, and when the language changes. A binding that calls one of the functions for
    /// times or states follows it, without naming it.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)

public:
    Format();

    /// How long ago a time was, such as "5 min ago". After a week it gives the date.
    Q_INVOKABLE static QString ago(const QString &isoTime);
    /// The span from `isoTime` to `now`, such as "3 d". An empty `now` means the present.
    Q_INVOKABLE static QString age(const QString &isoTime, const QString &now);
    Q_INVOKABLE static QString duration(qreal seconds);
    /// A local date and time, without the year if it is this one.
    Q_INVOKABLE static QString moment(const QString &isoTime);
    Q_INVOKABLE static QString day(const QString &isoDate);
    /// As `day`, with the year unless it is this one.
    Q_INVOKABLE static QString date(const QString &isoDate);
    /// Today and so many days, in the form 2027-02-01.
    Q_INVOKABLE static QString inDays(int days);
    /// The words for a stored priority, and for the state of some progress.
    Q_INVOKABLE static QString priority(const QString &name);
    Q_INVOKABLE static QString progress(const QString &state);
    /// Converts a shortcut in portable form, such as "Ctrl+K", to the way that this system writes it.
    Q_INVOKABLE static QString keys(const QString &portable);
    /// Converts a key press to that portable form.
    Q_INVOKABLE static QString pressed(int key, int modifiers);
    Q_INVOKABLE static bool canPasteImage();
    /// The text with its invisible characters spelled out.
    Q_INVOKABLE static QString plain(const QString &text);
    /// As `plain`, on one line and without Markdown's marks. It is for excerpts, never for what is being
    /// decided.
    Q_INVOKABLE static QString gist(const QString &markdown);
    /// As `plain`, on one line and for at most the first 1,000 characters.
    Q_INVOKABLE static QString line(const QString &text);
    /// Leaves out the parts that are empty.
    Q_INVOKABLE static QString joined(QStringList parts, const QString &separator);
    Q_INVOKABLE static QString shortened(const QString &text, int length);
    Q_INVOKABLE static QString bytes(qint64 count);
    /// The text with its invisible characters taken out.
    static QString stripped(const QString &text);
    /// The scanner's warnings about a text, joined on one line. Empty if it has none.
    Q_INVOKABLE static QString alarms(const QString &text);
    Q_INVOKABLE static QString initial(const QString &name);
    /// A hue from 0 to 1 for a name, which is the same in every run.
    Q_INVOKABLE static qreal hue(const QString &name);
    /// As `plain`, for a rich text item. Every character is escaped.
    Q_INVOKABLE static QString asHtml(const QString &text);
    /// Our word for a change, with any kind of link in it put plainly.
    Q_INVOKABLE static QString change(const QString &what);
    Q_INVOKABLE static QString localPath(const QUrl &url) { return url.toLocalFile(); }
    Q_INVOKABLE static void copy(const QString &text);

    void revise();

Q_SIGNALS:
    void revised();

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    int m_revision = 0;
};

} // namespace dd
