#include "board/criteria.h"

#include "base/text.h"

#include <QRegularExpression>

namespace dd {

QStringList criteriaIn(std::string_view description)
{
    static const QRegularExpression item(R"(^(?:[-*+]|\d{1,9}[.)])\s+\[[ xX]\]\s+(.+))");
    static const QRegularExpression closedOnItsLine("[^`]`");
    QStringList criteria;
    if (!contains(description, '['))
        return criteria;
    QString fence;
    for (const QString &indented : qs(description).split(u'\n')) {
        const QString line = indented.trimmed();
        if (!fence.isEmpty())
            fence = line.startsWith(fence) ? QString() : fence;
        else if ((line.startsWith("```") && !line.contains(closedOnItsLine)) || line.startsWith("~~~"))
            fence = line.left(3);
        else if (const auto match = item.match(line); match.hasMatch())
            criteria << match.captured(1);
    }
    return criteria;
}

std::string withCriteria(std::string_view description, std::span<const std::string> criteria)
{
    std::string list;
    for (const std::string &criterion : criteria) {
        if (const std::string line = oneLine(criterion); !line.empty())
            list += "\n- [ ] " + line;
    }
    return list.empty() ? std::string(description)
                        : std::string(trimmed(std::string(trimmed(description)) + '\n' + list));
}

} // namespace dd
