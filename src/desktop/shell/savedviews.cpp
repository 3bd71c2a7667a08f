#include "desktop/shell/savedviews.h"

#include "desktop/shell/navigation.h"

namespace dd {

SavedViews::SavedViews(Navigation *navigation) : QObject(navigation), m_navigation(*navigation)
{
    connect(this, &SavedViews::changed, this, &SavedViews::currentChanged);
    connect(navigation, &Navigation::preferencesChanged, this, &SavedViews::changed);
    connect(navigation, &Navigation::queryChanged, this, &SavedViews::currentChanged);
    connect(navigation, &Navigation::arrangementChanged, this, &SavedViews::currentChanged);
    connect(navigation, &Navigation::viewChanged, this, &SavedViews::currentChanged);
}

QList<SavedViews::Saved> SavedViews::read() const
{
    QList<Saved> views;
    const Preferences *preferences = m_navigation.preferences();
    for (const QVariant &value : preferences ? preferences->projectValue("views").toList() : QVariantList()) {
        const QVariantMap view = value.toMap();
        views << Saved{view["name"].toString(),
                       view["query"].toString(),
                       view["view"].toString(),
                       view["board"].toString(),
                       {view["group"].toString(), view["sort"].toString(), view["reversed"].toBool(),
                        view["closed"].toBool()}};
    }
    return views;
}

void SavedViews::write(const QList<Saved> &views)
{
    QVariantList values;
    for (const Saved &view : views)
        values << QVariantMap{{"name", view.name},
                              {"query", view.query},
                              {"view", view.view},
                              {"board", view.board},
                              {"group", view.arrangement.group},
                              {"sort", view.arrangement.sort},
                              {"reversed", view.arrangement.isReversed},
                              {"closed", view.arrangement.withClosed}};
    if (Preferences *preferences = m_navigation.preferences())
        preferences->setForProject("views", values);
    Q_EMIT changed();
}

SavedViews::Saved SavedViews::current() const
{
    return {.query = m_navigation.query(),
            .view = m_navigation.view() == Navigation::List ? "list" : "board",
            .board = m_navigation.board().id,
            .arrangement =
                m_navigation.view() == Navigation::List ? m_navigation.arrangement() : ListArrangement()};
}

bool SavedViews::isCurrent(const Saved &saved) const
{
    const Saved shown = current();
    return saved.query == shown.query && saved.view == shown.view && saved.arrangement == shown.arrangement;
}

bool SavedViews::isWorthSaving() const
{
    return !current().query.trimmed().isEmpty() || current().arrangement != ListArrangement();
}

QStringList SavedViews::names() const
{
    QStringList all;
    for (const Saved &view : read())
        all << view.name;
    return all;
}

bool SavedViews::hasCurrent() const
{
    return std::ranges::any_of(read(), [this](const Saved &view) { return isCurrent(view); });
}

void SavedViews::saveCurrent(const QString &name)
{
    QList<Saved> views = read();
    views.removeIf([&](const Saved &view) { return view.name == name; });
    views << current();
    views.last().name = name;
    write(views);
}

void SavedViews::forgetCurrent()
{
    QList<Saved> views = read();
    const auto found = std::ranges::find_if(views, [this](const Saved &view) { return isCurrent(view); });
    if (found == views.end())
        return;
    views.erase(found);
    write(views);
}

void SavedViews::forget(const QString &name)
{
    QList<Saved> views = read();
    views.removeIf([&](const Saved &view) { return view.name == name; });
    write(views);
}

void SavedViews::show(const QString &name)
{
    const QList<Saved> views = read();
    const auto found = std::ranges::find(views, name, &Saved::name);
    if (found == views.end())
        return;
    m_navigation.showBoard(found->board);
    m_navigation.setQuery(found->query);
    if (found->view == "list")
        m_navigation.arrange(found->arrangement);
    m_navigation.showNamed(found->view);
}

} // namespace dd
