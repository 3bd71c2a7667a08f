#include "base/spelling.h"

#include <algorithm>
#include <vector>

namespace dd {

namespace {

qsizetype editsBetween(const QString &a, const QString &b)
{
    std::vector edits(a.size() + 1, std::vector<qsizetype>(b.size() + 1));
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j <= b.size(); ++j) {
            qsizetype &least = edits[i][j] = std::max(i, j);
            if (i > 0 && j > 0)
                least = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1,
                                  edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = std::min(least, edits[i - 2][j - 2] + 1);
        }
    }
    return edits.back().back();
}

} // namespace

QString closestTo(const QString &typed, const QStringList &names)
{
    qsizetype allowed = typed.size() < 6 ? 1 : 2;
    QString closest;
    for (const QString &name : names) {
        if (std::abs(name.size() - typed.size()) > allowed)
            continue;
        if (const qsizetype edits = editsBetween(typed.toLower(), name.toLower()); edits <= allowed) {
            closest = name;
            allowed = edits - 1;
        }
    }
    return closest;
}

} // namespace dd
