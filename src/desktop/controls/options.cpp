#include "desktop/controls/options.h"

namespace dd {

QVariant Options::of(const QStringList &words)
{
    QList<Choice> options;
    for (qsizetype i = 0; i + 1 < words.size(); i += 2) {
        if (!words[i + 1].isEmpty())
            options << Choice{words[i], words[i + 1]};
    }
    return QVariant::fromValue(options);
}

QVariant Options::titled(const QStringList &ids, const QVariantMap &titles)
{
    QList<Choice> options;
    for (const QString &id : ids)
        options << Choice{id, titles.value(id).toString()};
    return QVariant::fromValue(options);
}

bool Options::opensMenu(const QList<Choice> &options, const QString &id)
{
    const auto option = std::ranges::find(options, id, &Choice::id);
    return option != options.end() && option->opensMenu;
}

QVariant Options::named(const QStringList &names)
{
    QList<Choice> options;
    for (const QString &name : names)
        options << Choice{name, name};
    return QVariant::fromValue(options);
}

QVariant Options::ticked(QList<Choice> options, const QStringList &ids)
{
    for (Choice &option : options)
        option.ticked = ids.contains(option.id);
    return QVariant::fromValue(options);
}

QVariant Options::withNone(const QString &title, QList<Choice> options)
{
    options.prepend({{}, title});
    return QVariant::fromValue(options);
}

QVariant Options::joined(const QList<Choice> &first, const QList<Choice> &second)
{
    return QVariant::fromValue(first + second);
}

QString Options::longestTitle(const QList<Choice> &options)
{
    const auto longest =
        std::ranges::max_element(options, {}, [](const Choice &option) { return option.title.size(); });
    return longest == options.end() ? QString() : longest->title.left(200);
}

QString Options::titleOf(const QList<Choice> &options, const QString &id, const QString &fallback)
{
    const auto found = std::ranges::find(options, id, &Choice::id);
    return found == options.end() ? fallback : found->title;
}

QVariant Options::suggest(const QStringList &names, const QString &typed, bool takesNew)
{
    constexpr qsizetype MostSuggested = 8;
    const QString wanted = typed.trimmed();
    QStringList matches = names.filter(wanted, Qt::CaseInsensitive).mid(0, MostSuggested);
    const bool isKnown = names.contains(wanted, Qt::CaseInsensitive);
    // The very name that was typed is offered however many others contain it.
    if (isKnown && !matches.contains(wanted, Qt::CaseInsensitive))
        matches << *std::ranges::find_if(
            names, [&](const QString &name) { return name.compare(wanted, Qt::CaseInsensitive) == 0; });
    QList<Choice> options = named(matches).value<QList<Choice>>();
    if (takesNew && !wanted.isEmpty() && !isKnown)
        options << Choice{wanted, tr("New: %1").arg(wanted)};
    return QVariant::fromValue(options);
}

} // namespace dd
