#include "desktop/exposure/tracemodel.h"

#include "base/text.h"

#include <QDateTime>
#include <QLocale>

namespace dd {

void TraceModel::show(const std::vector<TracedText> &places, bool mayDecide)
{
    std::vector<Entry> entries;
    entries.reserve(places.size());
    // A hash that comes twice must not lose a row.
    QHash<QString, int> seen;
    for (const TracedText &place : places) {
        entries.push_back({place.hash + u'/' + QString::number(seen[place.hash]++), place, releasesOf(place),
                           mayDecide && !place.isDraft && !place.isReason && !place.excluded});
    }
    setItems(entries, &Entry::key);
}

QString TraceModel::releasesOf(const TracedText &place)
{
    const auto filled = [](const QString &sentence, const TracedText::Release &release) {
        return sentence.arg(release.by, QLocale().toString(QDateTime::fromMSecsSinceEpoch(release.time),
                                                           QLocale::ShortFormat));
    };
    QStringList lines;
    for (const TracedText::Release &release : place.releases) {
        lines << filled(release.to == "agents" ? tr("Sent out to every reader of the repository by %1, %2.")
                                               : tr("Passed to the gatekeeper by %1, %2."),
                        release);
    }
    if (place.isDraft)
        lines << tr("It has not left this machine in this form.");
    else if (place.trust < Trust::Cleared)
        lines << tr("Never passed to the gatekeeper.");
    if (place.excluded)
        lines << filled(tr("Taken off the board by %1, %2."), *place.excluded);
    return lines.join(u'\n');
}

QVariant TraceModel::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    switch (static_cast<Role>(role)) {
    case HashRole: return entry.place.hash;
    case ExcerptRole: return entry.place.text;
    case WhatRole: return entry.place.what;
    case AuthorRole: return entry.place.author;
    case IssueRole: return shortened(entry.place.title, 60);
    case ReleasesRole: return entry.releases;
    case MayQuarantineRole: return entry.mayQuarantine;
    }
    return {};
}

} // namespace dd
