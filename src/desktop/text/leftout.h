#pragma once

#include <QStringList>

#include <md4c.h>
#include <vector>

namespace dd {

/// Finds what a rendering of Markdown does not show. It knows no list of tricks: it is told each stretch of
/// the source that is shown, and reports whatever lies between those, unless that is nothing but markup.
class LeftOutFinder
{
public:
    explicit LeftOutFinder(std::string_view source) : m_source(source) {}

    /// False for a block that may not fit on the page.
    bool enterBlock(MD_BLOCKTYPE type, const void *detail);
    void leaveBlock(MD_BLOCKTYPE type);
    /// Text that is no part of the source, such as a line break, is passed over.
    void show(std::string_view text);
    QStringList finish();
    /// Whether what was taken for markup is more likely a part of a word, as in `2*3*4` or `__init__.py`.
    bool misleads() const { return m_misleads; }

private:
    void passTo(std::size_t end);
    bool isInsideWord(std::size_t end) const;

    std::string_view m_source;
    std::size_t m_shownTo = 0;
    /// Markup before the next text that is shown in another form: a list's number, a tick, a code block's
    /// language.
    QStringList m_drawn;
    /// For each open list: how many items it has had, or -1 if it has no numbers.
    std::vector<int> m_lists;
    QStringList m_leftOut;
    bool m_misleads = false;
};

} // namespace dd
