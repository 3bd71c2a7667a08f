#include "log/line.h"

#include "base/text.h"
#include "log/ids.h"

#include <QRegularExpression>

namespace dd {

namespace {

constexpr std::string_view LogSuffix = ".jsonl";

std::string fileNamePart(std::string_view text, const QRegularExpression &unwanted)
{
    static const QRegularExpression outerDashes("^-+|-+$");
    const QString part = qs(trimmed(text)).toLower().replace(unwanted, "-").left(80).remove(outerDashes);
    return part.isEmpty() ? "unknown" : part.toStdString();
}

void readActor(Source &source, std::string_view stem)
{
    const auto dot = stem.find('.');
    source.actor = stem.substr(0, dot);
    if (dot != std::string_view::npos)
        source.legacyName = stem.substr(dot + 1);
    if (contains(source.actor, '~')) {
        static const QRegularExpression pending("~pending(-[a-z0-9]+)*$",
                                                QRegularExpression::CaseInsensitiveOption);
        source.actor = qs(source.actor).remove(pending).toStdString();
    }
    if (auto upper = upperCased(source.actor); isUlid(upper))
        source.actor = std::move(upper);
    const bool bad = source.actor.empty() || (dot != std::string_view::npos && source.legacyName.empty());
    source.kind = bad ? SourceKind::BadName : SourceKind::Events;
}

} // namespace

Source Source::fromPath(std::string_view path)
{
    Source source{std::string(path)};
    const std::string_view folder = path.substr(0, path.rfind('/') + 1);
    const std::string_view name = path.substr(folder.size());
    // Git refuses to write some names with these, so a line lost from such a file could never be put back.
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == '\\' || c == ':'; }))
        source.kind =
            folder == EventsFolder && name.ends_with(LogSuffix) ? SourceKind::BadName : SourceKind::Other;
    else if (folder == PrivateFolder)
        source.kind = SourceKind::Private;
    else if (folder == MediaFolder && digestFromHex(name.substr(0, name.find('.'))))
        source.kind = SourceKind::Media;
    else if (folder == RecordsFolder && name.ends_with(LogSuffix) && !name.starts_with('.'))
        source.kind = SourceKind::Records;
    else if (folder == EventsFolder && name.ends_with(LogSuffix))
        readActor(source, name.substr(0, name.size() - LogSuffix.size()));
    return source;
}

std::vector<NumberedText> splitLines(std::string_view file)
{
    std::vector<NumberedText> lines;
    for (std::uint32_t number = 1; !file.empty(); ++number) {
        const auto end = std::min(file.find('\n'), file.size());
        if (const auto text = trimmed(file.substr(0, end)); !text.empty())
            lines.push_back({text, number});
        file.remove_prefix(std::min(end + 1, file.size()));
    }
    return lines;
}

std::string eventLogPath(std::string_view actor, std::string_view name)
{
    static const QRegularExpression notInId("[^a-z0-9._-]+");
    static const QRegularExpression notInName("[^a-z0-9_-]+");
    return std::string(EventsFolder) + fileNamePart(actor, notInId) + '.' + fileNamePart(name, notInName) +
           std::string(LogSuffix);
}

std::string segmentPath(std::string_view path, int number)
{
    if (number == 1)
        return std::string(path);
    const std::string stem(path.substr(0, path.size() - LogSuffix.size()));
    const bool named = stem.find('.', stem.rfind('/')) != std::string::npos;
    return stem + (named ? "-" : ".unknown-") + std::to_string(number) + std::string(LogSuffix);
}

} // namespace dd
