#include "desktop/inbox/rewording.h"

#include "desktop/text/format.h"

namespace dd {

void Rewording::begin(const QString &ref)
{
    m_changes = Amendments::rewordable(m_pane->chosen().pages.front()->relay, ref);
    m_texts.clear();
    m_words.clear();
    for (const ShownChange &change : m_changes) {
        m_words << m_pane->amendments().wordingOf(change).value_or(Format::stripped(change.text));
        m_texts << Wording{change.field, change.field == "title" ? tr("Title") : change.what, m_words.last()};
    }
    Q_EMIT begun();
    Q_EMIT typed();
}

void Rewording::type(int place, const QString &words)
{
    if (place < 0 || place >= m_words.size())
        return;
    m_words[place] = words;
    Q_EMIT typed();
}

void Rewording::save()
{
    m_pane->amend([this](Amendments &amendments) {
        for (qsizetype place = 0; const ShownChange &change : m_changes)
            amendments.reword(change, m_words[place++]);
    });
}

void Rewording::restore()
{
    std::ranges::transform(m_changes, m_words.begin(), &ShownChange::text);
    save();
}

QString Rewording::alarms() const
{
    return Format::alarms(m_words.join(u'\n'));
}

bool Rewording::isComplete() const
{
    for (qsizetype place = 0; place < m_words.size(); ++place) {
        if (m_texts[place].field != "description" && m_words[place].trimmed().isEmpty())
            return false;
    }
    return true;
}

} // namespace dd
