#include "desktop/inbox/readingpane.h"

#include "desktop/inbox/pageparts.h"
#include "desktop/inbox/planblocks.h"

namespace dd {

namespace {

/// Longer than a double click.
constexpr int SettlingMs = 500;

QStringList substanceOf(const ChosenPages &chosen)
{
    QStringList substance;
    for (const PagePointer &page : chosen.pages)
        substance << page->relay.id + page->flags().join(u'\n');
    return substance;
}

} // namespace

ReadingPane::ReadingPane()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(SettlingMs);
    connect(&m_settling, &QTimer::timeout, this, &ReadingPane::attentionChanged);
    // It only ever shows the graphs that it is given.
    m_graph->setActive(false);
}

void ReadingPane::setList(InboxList *list)
{
    m_list = list;
    if (list)
        connect(&list->pages(), &PageSource::chosenChanged, this, &ReadingPane::takeChosen);
    Q_EMIT listChanged();
}

void ReadingPane::follow()
{
    m_review->setProject(project());
    m_graph->setProject(project());
    // What changes out of sight is unread, and needs no other notice.
    m_substance.clear();
    m_hasChanged = false;
    disarm();
}

Amendments &ReadingPane::amendmentsIn(const ChosenPages &chosen)
{
    static Amendments none;
    return chosen.project ? chosen.project->memo<Amendments>() : none = {};
}

void ReadingPane::takeChosen()
{
    const ChosenPages before = std::exchange(m_chosen, m_list->pages().chosen());
    const bool isOther = !before.isSameRow(m_chosen);
    if (before.project != m_chosen.project)
        m_log = {};
    if (isOther || !m_chosen.isCurrent)
        m_substance.clear();
    if (isOther)
        m_hasChanged = m_expectsChange = false;
    if (isOther || m_expectsChange)
        m_browsing = {};
    if (const QStringList substance = substanceOf(m_chosen); m_chosen.isCurrent && substance != m_substance) {
        const bool isOwnDoing = std::exchange(m_expectsChange, false);
        m_hasChanged = m_hasChanged || (!m_substance.isEmpty() && !isOwnDoing);
        m_substance = substance;
    }
    const QString shownOrder = isOther ? QString() : order();
    layOut();
    const auto same = std::ranges::find(m_parts, shownOrder, &PagePart::order);
    const bool staysPut = !isOther && same != m_parts.end();
    // After a decision on one order, the next has taken its place.
    m_part = staysPut  ? static_cast<int>(same - m_parts.begin())
             : isOther ? 0
                       : std::clamp(m_part, 0, std::max(static_cast<int>(m_parts.size()) - 1, 0));
    if (!staysPut || substanceOf(before) != substanceOf(m_chosen))
        disarm();
    if (isOther)
        Q_EMIT turned();
    present();
    if (!staysPut)
        Q_EMIT scrollRequested(0, 0);
}

void ReadingPane::layOut()
{
    m_parts = partsOf(m_chosen, amendments(), m_browsing);
    drawGraph();
}

void ReadingPane::drawGraph()
{
    if (m_chosen.among || m_chosen.pages.empty() || m_chosen.pages.front()->entry.kind != ItemKind::Plan)
        return;
    if (Graph graph = graphOfPlan(m_chosen.pages.front()->relay, amendments()); graph != m_drawn) {
        m_drawn = graph;
        m_graph->show(std::make_shared<const Graph>(std::move(graph)), GraphModel::Subject::New);
    }
}

void ReadingPane::present()
{
    const PagePart none;
    const PagePart &part = hasPage() ? m_parts.at(static_cast<std::size_t>(m_part)) : none;
    m_review->showIssue(part.diffOf);
    m_rows->show(part.blocks);
    weighAttention();
    Q_EMIT pageChanged();
    Q_EMIT attentionChanged();
}

QString ReadingPane::order() const
{
    return hasPage() ? m_parts.at(static_cast<std::size_t>(m_part)).order : QString();
}

void ReadingPane::noteOnScreen(const QString &key, qreal from, qreal to, qreal height, qreal width)
{
    m_log.note(key, {from, to, height, width, m_isExact});
}

void ReadingPane::weighAttention()
{
    QList<Choice> choices;
    QString unread;
    for (int number = 0; const PagePart &part : m_parts) {
        const bool isUnread = m_log.firstUnread(part).has_value();
        if (isUnread && (number == m_part || unread.isEmpty()))
            //: A button that scrolls to the part of a page that has not been shown yet.
            unread = number == m_part ? tr("Read on")
                     : number == 0    ? tr("Back to the overview")
                                      : tr("Next order");
        choices << Choice{QString::number(number),
                          number == 0 ? part.title
                                      : QStringLiteral("%1. %2").arg(QString::number(number), part.title),
                          !isUnread};
        ++number;
    }
    if (m_hasChanged)
        unread = tr("It has changed. Show me");
    if (choices.size() < 2)
        choices.clear();
    if (std::exchange(m_partChoices, choices) != choices)
        Q_EMIT partsChanged();
    if (std::exchange(m_unread, unread) != unread)
        Q_EMIT attentionChanged();
}

bool ReadingPane::isRead(bool onlyThisOrder) const
{
    for (int number = 0; const PagePart &part : m_parts) {
        if ((!onlyThisOrder || number == 0 || number == m_part) && m_log.firstUnread(part))
            return false;
        ++number;
    }
    return hasPage() && !m_hasChanged;
}

void ReadingPane::readOn()
{
    m_hasChanged = false;
    const auto count = static_cast<int>(m_parts.size());
    // This part, then the overview, which every decision needs, and then the parts that follow.
    for (int step = 0; count > 0 && step <= count; ++step) {
        const int number = step == 0 ? m_part : step == 1 ? 0 : (m_part + step - 1) % count;
        if (const auto place = m_log.firstUnread(m_parts[static_cast<std::size_t>(number)])) {
            showPart(number);
            Q_EMIT scrollRequested(place->row, place->fraction);
            break;
        }
    }
    disarm();
    weighAttention();
}

void ReadingPane::showPart(int part)
{
    if (part == m_part || part < 0 || std::cmp_greater_equal(part, m_parts.size()))
        return;
    m_part = part;
    disarm();
    present();
    Q_EMIT scrollRequested(0, 0);
}

bool ReadingPane::showOrder(const QString &ref)
{
    if (const auto part = std::ranges::find(m_parts, ref, &PagePart::order); part != m_parts.end()) {
        showPart(static_cast<int>(part - m_parts.begin()));
        return true;
    }
    for (int row = 0;
         const PageBlock &block : hasPage() ? m_parts.front().blocks : std::vector<PageBlock>()) {
        if (block.kind == Block::Heading && block.target == ref) {
            Q_EMIT scrollRequested(row, 0);
            return true;
        }
        ++row;
    }
    return false;
}

void ReadingPane::browse(const QString &words, const QString &shelf)
{
    m_browsing = {words, shelf};
    showImported("list");
}

void ReadingPane::toggleImported(const QString &ref)
{
    m_browsing.opened = m_browsing.opened == ref ? QString() : ref;
    showImported();
}

void ReadingPane::findImported(const QString &ref)
{
    m_browsing = {.words = ref, .opened = ref};
    showImported("list");
}

void ReadingPane::showMoreImported()
{
    m_browsing.shown += ImportBrowsing::Step;
    showImported();
}

void ReadingPane::showImported(const QString &target)
{
    layOut();
    present();
    if (!hasPage() || target.isEmpty())
        return;
    const std::vector<PageBlock> &blocks = m_parts.front().blocks;
    if (const auto block = std::ranges::find(blocks, target, &PageBlock::target); block != blocks.end())
        Q_EMIT scrollRequested(static_cast<int>(block - blocks.begin()), 0);
}

void ReadingPane::amend(const std::function<void(Amendments &)> &change)
{
    change(amendmentsIn(m_chosen));
    layOut();
    present();
}

void ReadingPane::forgetPage(const ChosenPages &decided, const std::vector<PagePart> &parts)
{
    for (const PagePointer &page : decided.covered())
        amendmentsIn(decided).forget(page->relay);
    for (const PagePart &part : parts)
        m_log.forget(part);
}

void ReadingPane::disarm()
{
    m_settling.start();
    Q_EMIT attentionChanged();
}

} // namespace dd
