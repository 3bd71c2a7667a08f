#include "git/config.h"

#include "base/files.h"

#include <QRegularExpression>

namespace dd {

namespace {

QString configValue(QStringView raw)
{
    QString value;
    qsizetype significant = 0;
    bool quoted = false;
    for (qsizetype i = 0; i < raw.size(); ++i) {
        QChar c = raw[i];
        if (c == u'"') {
            quoted = !quoted;
            continue;
        }
        if (!quoted && (c == u'#' || c == u';'))
            break;
        if (c == u'\\' && i + 1 < raw.size()) {
            c = raw[++i];
            c = c == u't' || c == u'n' ? u' ' : c;
        }
        value += c;
        if (quoted || !c.isSpace())
            significant = value.size();
    }
    return value.left(significant);
}

} // namespace

GitConfig::GitConfig(const QString &path)
{
    static const QRegularExpression header(R"re(^\s*\[([\w.-]+)(?:\s+"(.*?)")?\])re");
    static const QRegularExpression entry(R"(^\s*([A-Za-z][\w-]*)\s*=\s*(.*)$)");
    QString section;
    for (QString line : QString::fromUtf8(readSmallFile(path)).split(u'\n')) {
        if (const auto match = header.match(line); match.hasMatch()) {
            section = match.captured(1).toLower() + u'.';
            if (match.capturedLength(2) > 0)
                section += match.captured(2) + u'.';
            line = line.mid(match.capturedEnd());
        }
        if (const auto match = entry.match(line); match.hasMatch())
            m_entries.emplace_back(section + match.captured(1).toLower(), configValue(match.capturedView(2)));
    }
}

QString GitConfig::value(const QString &key) const
{
    QString found;
    for (const auto &[name, text] : m_entries) {
        if (name == key)
            found = text;
    }
    return found;
}

QStringList GitConfig::remotes() const
{
    QStringList names;
    for (const auto &[name, text] : m_entries) {
        if (name.startsWith("remote.") && name.endsWith(".url"))
            names << name.section(u'.', 1, -2);
    }
    names.removeDuplicates();
    return names;
}

QString GitConfig::rewrite(const QString &url) const
{
    const QLatin1String before("url.");
    const QLatin1String after(".insteadof");
    QString best = url;
    qsizetype longest = 0;
    for (const auto &[name, prefix] : m_entries) {
        if (name.startsWith(before) && name.endsWith(after) && prefix.size() > longest &&
            url.startsWith(prefix)) {
            longest = prefix.size();
            best = name.mid(before.size()).chopped(after.size()) + url.mid(longest);
        }
    }
    return best;
}

} // namespace dd
