#include "board/criteria.h"

#include "base/text.h"

#include <QRegularExpression>

#include <functional>

namespace dd {

namespace {

/// Calls `visit` with each line, and with its criterion if it has one.
void forEachLine(std::string_view description,
                 const std::function<void(const QString &, const QString &)> &visit)
{
    static const QRegularExpression item(R"(^(?:[-*+]|\d{1,9}[.)])\s+\[[ xX]\]\s+(.+))");
    static const QRegularExpression closedOnItsLine("[^`]`");
    QString fence;
    for (const QString &indented : qs(description).split(u'\n')) {
        const QString line = indented.trimmed();
        QString criterion;
        if (!fence.isEmpty())
            fence = line.startsWith(fence) ? QString() : fence;
        else if ((line.startsWith("```") && !line.contains(closedOnItsLine)) || line.startsWith("~~~"))
            fence = line.left(3);
        else
            criterion = item.match(line).captured(1);
        visit(indented, criterion);
    }
}

} // namespace

QStringList criteriaIn(std::string_view description)
{
    QStringList criteria;
    if (contains(description, '['))
        forEachLine(description, [&](const QString &, const QString &criterion) {
            if (!criterion.isEmpty())
                criteria << criterion;
        });
    return criteria;
}

QString withoutCriteria(std::string_view description)
{
    QStringList rest;
    forEachLine(description, [&](const QString &line, const QString &criterion) {
        if (criterion.isEmpty())
            rest << line;
    });
    return rest.join(u'\n').trimmed();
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
