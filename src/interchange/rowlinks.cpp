// The part of RowReader that reads a row's links.

#include "base/text.h"
#include "interchange/rowreader.h"
#include "interchange/vocabulary.h"

#include <QRegularExpression>

namespace dd {

QStringList RowReader::issuesIn(const FilledCell &cell)
{
    static const QRegularExpression api(R"((?<=://)api\.(github\.com)/repos/|/api/v3/repos/)");
    // Notion puts a page's address after its title.
    static const QRegularExpression address(R"( \(https?://[^\s()]+\))");
    if (const QString text = cell.value.toString().remove(address);
        cell.value.isString() && !text.contains("://"))
        return cell.column->use == Use::Parent ? QStringList{text} : splitItems(text);
    QStringList names;
    for (const QJsonValue item : cell.value.isArray() ? cell.value.toArray() : QJsonArray() << cell.value) {
        // The address tells an issue of another repository from one here that has its number.
        const QString url = item["url"].toString(item.toString()).replace(api, R"(\1/)");
        names << (url.contains("://") ? (m_hasAddresses ? url : url.section(u'/', -1))
                  : item.isObject()   ? m_reader.member(item, {"number", "id", "key"}, cell.column->heading)
                                      : item.toVariant().toString());
    }
    return names;
}

void RowReader::addLink(const QString &kind, bool isOutward, const QString &other)
{
    const LinkMeaning meaning = meaningOfLink(kind, m_dialect);
    m_issue.links.push_back({meaning.kind, meaning.isSameWay == isOutward, other});
    if (meaning.fit != LinkMeaning::Exact)
        m_description.addField(
            m_dialect == Dialect::Beads ? kind : kind + (isOutward ? " (outward link)" : " (inward link)"),
            other);
    if (meaning.fit == LinkMeaning::Unknown)
        m_unknownLinks.insert(shortened(kind, 40));
    // It is to be done only if the other fails, and here it would be ready once the other is closed.
    m_mayNeverStart = m_mayNeverStart || kind == "conditional-blocks";
}

void RowReader::readLinks()
{
    // Such as "Blocked by #12", which says its own kind.
    static const QRegularExpression phrase(R"(^(\pL[\pL ]+?)(?: \(.*\))? #(\d+)$)");
    struct Kind {
        Use use;
        const char *name;
        bool isOutward;
    };
    for (const auto &[use, name, isOutward] :
         {Kind{Use::Parent, "parent-of", false}, Kind{Use::Children, "parent-of", true},
          Kind{Use::Blocks, "blocks", true}, Kind{Use::BlockedBy, "blocks", false},
          Kind{Use::Related, "relates", true}, Kind{Use::DuplicateOf, "duplicates", true},
          Kind{Use::OutwardLink, nullptr, true}, Kind{Use::InwardLink, nullptr, false}}) {
        // Jira gives a parent's key, and its number as well.
        for (const FilledCell &cell :
             cells(use).first(std::min<std::size_t>(cells(use).size(), use == Use::Parent ? 1 : SIZE_MAX))) {
            for (const QString &other : issuesIn(cell)) {
                if (const auto match = phrase.match(use == Use::Related ? other.left(200) : QString());
                    match.hasMatch())
                    addLink(match.captured(1), true, match.captured(2));
                else if (name)
                    m_issue.links.push_back({name, isOutward, other});
                else
                    addLink(cell.column->label, isOutward, other);
            }
        }
    }
    for (const FilledCell &cell : cells(Use::Dependencies)) {
        const QString &path = cell.column->heading;
        for (const QJsonValue link :
             cell.value.isArray() ? cell.value.toArray() : QJsonArray::fromStringList(m_reader.items(cell))) {
            const QString kind = m_reader.member(link, {"type", "dependency_type"}, path).toLower();
            addLink(kind.isEmpty() ? "blocks" : kind, true,
                    link.isObject() ? m_reader.member(link, {"depends_on_id", "id"}, path)
                                    : link.toVariant().toString());
            m_reader.passOver(link, {"type", "dependency_type", "depends_on_id", "issue_id"}, path);
        }
    }
}

void RowReader::readOutline(qsizetype number)
{
    static const QRegularExpression numbered(R"(\D (\d{1,2})$)");
    const auto match =
        numbered.match(m_issue.title.isEmpty() ? QString() : cells(Use::Title).front().column->heading);
    if (!match.hasMatch())
        return;
    const int level = match.captured(1).toInt();
    m_outline.erase(m_outline.lower_bound(level), m_outline.end());
    if (!m_outline.empty() && cells(Use::Parent).empty())
        m_issue.links.push_back({"parent-of", false, m_outline.rbegin()->second});
    m_issue.row = "row " + QString::number(number);
    m_outline[level] = m_issue.row;
}

} // namespace dd
