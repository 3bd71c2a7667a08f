#include "desktop/inbox/pagesource.h"

namespace dd {

namespace {

using SharedPages = std::vector<PagePointer>;

/// More than this is not read, but paged through.
constexpr std::size_t MostDecidedTogether = 100;

} // namespace

SessionTask readingOfPages(const QStringList &keys, std::optional<std::size_t> together)
{
    return {erased([keys, together](Session &session) {
        SharedPages pages;
        for (InboxPage &page : readPages(session, keys, together))
            pages.push_back(std::make_shared<const InboxPage>(std::move(page)));
        return pages;
    })};
}

std::vector<PagePointer> ChosenPages::covered() const
{
    std::vector<PagePointer> joining = pages;
    std::erase_if(joining, [this](const PagePointer &page) { return among && !page->joinsOthers(); });
    return joining;
}

void PageSource::chooseOne(Project *project, const QString &key, const PagePointer &readAhead)
{
    if (!m_chosen.isSameRow({key, project})) {
        m_chosen = {key, project};
        if (readAhead)
            m_chosen.pages.push_back(readAhead);
        Q_EMIT chosenChanged();
    }
    if (key.isEmpty())
        m_choosing.pause();
    else
        m_choosing.follow(project, readingOfPages({key}));
}

void PageSource::chooseSeveral(Project *project, const QString &name, const QStringList &keys)
{
    if (!m_chosen.isSameRow({name, project}))
        m_chosen = {name, project};
    m_chosen.among = keys.size();
    m_chosen.isCurrent = false;
    Q_EMIT chosenChanged();
    m_choosing.follow(project, readingOfPages(keys, MostDecidedTogether));
}

void PageSource::pause()
{
    m_choosing.pause();
    m_chosen.isCurrent = false;
}

void PageSource::takeChosen(const Result<std::any> &reply)
{
    // The list says why nothing can be read.
    if (!reply)
        return;
    m_chosen.pages = std::any_cast<SharedPages>(*reply);
    m_chosen.isCurrent = true;
    Q_EMIT chosenChanged();
}

} // namespace dd
