#include "desktop/text/format.h"

#include "base/digest.h"
#include "base/text.h"
#include "base/times.h"
#include "board/link.h"
#include "desktop/text/markdown.h"
#include "trust/scanner.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QKeySequence>
#include <QMetaProperty>
#include <QMimeData>
#include <QPointer>
#include <QTextBoundaryFinder>

namespace dd {

namespace {

/// The one that QML has made, on the thread that it runs on.
thread_local QPointer<Format> formatOfQml;

/// Ties the binding that is being evaluated, if there is one, to `Format.revision`.
void followRevision()
{
    static const QMetaProperty revision =
        Format::staticMetaObject.property(Format::staticMetaObject.indexOfProperty("revision"));
    if (const QQmlEngine *engine = formatOfQml ? qobject_cast<QQmlEngine *>(qjsEngine(formatOfQml)) : nullptr)
        engine->captureProperty(formatOfQml, revision);
}

} // namespace

Format::Format()
{
    formatOfQml = this;
    startTimer(std::chrono::seconds(30));
}

void Format::timerEvent(QTimerEvent * /*event*/)
{
    revise();
}

void Format::revise()
{
    ++m_revision;
    Q_EMIT revised();
}

QString Format::ago(const QString &isoTime)
{
    followRevision();
    const QDateTime time = QDateTime::fromString(isoTime, Qt::ISODateWithMs);
    const auto minutes = time.secsTo(QDateTime::currentDateTimeUtc()) / 60;
    if (!time.isValid())
        return {};
    if (const QDate date = bareDateOf(time.toMSecsSinceEpoch()); date.isValid())
        return QLocale().toString(date, tr("d MMM yyyy"));
    if (minutes < -1 || minutes >= qint64(7) * 24 * 60)
        return QLocale().toString(time.toLocalTime().date(), tr("d MMM yyyy"));
    if (minutes < 1)
        return tr("just now");
    if (minutes < 60)
        return tr("%1 min ago").arg(minutes);
    return minutes < qint64(24) * 60 ? tr("%1 h ago").arg(minutes / 60)
                                     : tr("%1 d ago").arg(minutes / 60 / 24);
}

QString Format::duration(qreal seconds)
{
    followRevision();
    const qint64 minutes = std::max<qint64>(std::llround(seconds / 60), 0);
    if (minutes < 60)
        return tr("%1 min").arg(minutes);
    return minutes < qint64(36) * 60 ? tr("%1 h").arg(minutes / 60)
                                     : tr("%1 d").arg((minutes / 60 + 12) / 24);
}

QString Format::age(const QString &isoTime, const QString &now)
{
    const QDateTime end =
        now.isEmpty() ? QDateTime::currentDateTimeUtc() : QDateTime::fromString(now, Qt::ISODateWithMs);
    return duration(static_cast<qreal>(QDateTime::fromString(isoTime, Qt::ISODateWithMs).secsTo(end)));
}

QString Format::moment(const QString &isoTime)
{
    followRevision();
    const QDateTime time = QDateTime::fromString(isoTime, Qt::ISODateWithMs).toLocalTime();
    return QLocale().toString(time, time.date().year() == QDate::currentDate().year()
                                        ? tr("d MMM, HH:mm")
                                        : tr("d MMM yyyy, HH:mm"));
}

QString Format::day(const QString &isoDate)
{
    followRevision();
    return QLocale().toString(QDate::fromString(isoDate, Qt::ISODate), tr("d MMM"));
}

QString Format::date(const QString &isoDate)
{
    followRevision();
    const QDate date = QDate::fromString(isoDate, Qt::ISODate);
    return date.year() == QDate::currentDate().year() ? day(isoDate)
                                                      : QLocale().toString(date, tr("d MMM yyyy"));
}

QString Format::inDays(int days)
{
    return QDate::currentDate().addDays(days).toString(Qt::ISODate);
}

QString Format::priority(const QString &name)
{
    followRevision();
    return QHash<QString, QString>{
        {"urgent", tr("Urgent")}, {"high", tr("High")}, {"normal", tr("Normal")}, {"low", tr("Low")}}
        .value(name);
}

QString Format::progress(const QString &state)
{
    followRevision();
    return QHash<QString, QString>{{"started", tr("Started")},
                                   {"done", tr("Says done")},
                                   {"failed", tr("Failed")},
                                   {"blocked", tr("Stuck")},
                                   {"declined", tr("Declined")}}
        .value(state);
}

QString Format::keys(const QString &portable)
{
    return QSysInfo::kernelType() == "darwin"
               ? QString(portable).replace("Ctrl+", "⌘").replace("Alt+", "⌥").replace("Shift+", "⇧")
               : portable;
}

QString Format::pressed(int key, int modifiers)
{
    // Which signs need Shift depends on the keyboard.
    const int shift = key >= Qt::Key_A && key <= Qt::Key_Z ? static_cast<int>(Qt::ShiftModifier) : 0;
    const int counted = static_cast<int>(Qt::ControlModifier) | static_cast<int>(Qt::AltModifier) | shift;
    return QKeySequence(key | (modifiers & counted)).toString();
}

bool Format::canPasteImage()
{
    const QMimeData *held = QGuiApplication::clipboard()->mimeData();
    return held && held->hasImage();
}

QString Format::plain(const QString &text)
{
    return revealed(text);
}

QString Format::gist(const QString &markdown)
{
    return plain(gistOfMarkdown(markdown));
}

QString Format::joined(QStringList parts, const QString &separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString Format::line(const QString &text)
{
    return revealed(text.left(1000)).replace(u'\n', u'⏎');
}

QString Format::shortened(const QString &text, int length)
{
    return line(dd::shortened(text, length));
}

QString Format::bytes(qint64 count)
{
    return QLocale().formattedDataSize(count, count < 10'000'000 ? 1 : 0, QLocale::DataSizeSIFormat);
}

QString Format::stripped(const QString &text)
{
    QString visible = text;
    const std::vector<TextSpan> spans = invisibleSpans(text);
    for (auto span = spans.rbegin(); span != spans.rend(); ++span)
        visible.remove(span->start, span->length);
    return visible;
}

QString Format::alarms(const QString &text)
{
    QStringList messages;
    for (const Finding &finding : scanText(text)) {
        if (finding.isAlarm() && !messages.contains(finding.message()))
            messages << finding.message();
    }
    return messages.join("  ·  ");
}

QString Format::initial(const QString &name)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
    return name.left(std::min<qsizetype>(finder.toNextBoundary(), 4)).toUpper();
}

qreal Format::hue(const QString &name)
{
    return static_cast<qreal>(checksumOf(name.toLower().toStdString()) % 360) / 360;
}

QString Format::asHtml(const QString &text)
{
    return "<div style=\"white-space:pre-wrap;line-height:120%\">" +
           revealed(text).toHtmlEscaped().replace(u'\n', "<br>") + "</div>";
}

QString Format::change(const QString &what)
{
    followRevision();
    // In the order of LinkKinds: as a link is made, and as it is taken away.
    const std::array<std::pair<QString, QString>, LinkKinds.size()> words{{
        {tr("Blocks"), tr("No longer blocks")},
        {tr("Parent of"), tr("No longer the parent of")},
        {tr("Relates to"), tr("No longer relates to")},
        {tr("Duplicates"), tr("No longer duplicates")},
        {tr("Found in"), tr("Not found in")},
        {tr("Replaces"), tr("No longer replaces")},
    }};
    QString worded = what;
    for (std::size_t kind = 0; kind < words.size(); ++kind) {
        worded.replace(Msg::tr("Unlinked: %1").arg(qs(LinkKinds.at(kind))), words.at(kind).second);
        worded.replace(Msg::tr("Linked: %1").arg(qs(LinkKinds.at(kind))), words.at(kind).first);
    }
    return worded;
}

void Format::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
}

} // namespace dd
