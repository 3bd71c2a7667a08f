#include "desktop/text/leftout.h"

#include "base/invisible.h"
#include "base/text.h"

#include <QRegularExpression>

namespace dd {

bool LeftOutFinder::enterBlock(MD_BLOCKTYPE type, const void *detail)
{
    constexpr unsigned MostColumns = 6;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        m_lists.push_back(type == MD_BLOCK_OL ? 0 : -1);
        // Qt numbers every list from 1.
        return type == MD_BLOCK_UL || static_cast<const MD_BLOCK_OL_DETAIL *>(detail)->start == 1;
    }
    if (type == MD_BLOCK_LI) {
        if (m_lists.back() >= 0)
            m_drawn << QString::number(++m_lists.back());
        if (const auto &item = *static_cast<const MD_BLOCK_LI_DETAIL *>(detail);
            item.is_task && item.task_mark != ' ')
            m_drawn << QString(QLatin1Char(item.task_mark));
    } else if (type == MD_BLOCK_CODE) {
        const MD_ATTRIBUTE &language = static_cast<const MD_BLOCK_CODE_DETAIL *>(detail)->lang;
        if (language.size > 0)
            m_drawn << qs({language.text, language.size});
    }
    return type != MD_BLOCK_TABLE ||
           static_cast<const MD_BLOCK_TABLE_DETAIL *>(detail)->col_count <= MostColumns;
}

void LeftOutFinder::leaveBlock(MD_BLOCKTYPE type)
{
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
        m_lists.pop_back();
}

void LeftOutFinder::show(std::string_view text)
{
    if (std::less()(text.data(), m_source.data() + m_shownTo) ||
        std::greater_equal()(text.data(), m_source.data() + m_source.size()))
        return;
    const auto start = static_cast<std::size_t>(text.data() - m_source.data());
    passTo(start);
    m_shownTo = start + text.size();
}

bool LeftOutFinder::isInsideWord(std::size_t end) const
{
    static const QRegularExpression marks(R"(^[*_~\\]+\z)"), before(R"([A-Za-z0-9/.:]\z)"),
        after(R"(^[./]?[A-Za-z0-9])");
    return m_shownTo > 0 && qs(m_source.substr(m_shownTo, end - m_shownTo)).contains(marks) &&
           qs(m_source.substr(m_shownTo - 1, 1)).contains(before) &&
           qs(m_source.substr(end, 2)).contains(after);
}

void LeftOutFinder::passTo(std::size_t end)
{
    // A link's target and a definition count even if they are all punctuation.
    static const QRegularExpression substance(R"([^\s*_~`#>+|:=\[\]()!<.\\-]|\]\(|\]:)");
    static const QRegularExpression edges(R"(^[\s*_~`|]*(\]\()?|[\s*_~`#>+|!\[-]*\z)");
    const QString between = qs(m_source.substr(m_shownTo, end - m_shownTo));
    m_misleads = m_misleads || isInsideWord(end);
    QString rest = between;
    for (const QString &drawn : std::exchange(m_drawn, {})) {
        if (const qsizetype at = rest.lastIndexOf(drawn); at >= 0)
            rest.remove(at, drawn.size());
    }
    if (!rest.contains(substance))
        return;
    const bool isTarget = between.trimmed().startsWith("](");
    QString shown = QString(between).remove(edges).simplified();
    if (isTarget && shown.endsWith(u')'))
        shown.chop(1);
    m_leftOut << revealed(shown.contains(substance) ? shown : between.simplified());
}

QStringList LeftOutFinder::finish()
{
    passTo(m_source.size());
    return m_leftOut;
}

} // namespace dd
