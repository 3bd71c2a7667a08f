#include "mcp/budget.h"

#include "base/files.h"
#include "base/text.h"
#include "mcp/toolset.h"

namespace dd {

namespace {

/// 16,000 bytes, less room for the envelope and the notice of a cut.
constexpr qsizetype Budget = 15'000;

/// Once as it is, and once more inside a JSON string.
qsizetype costOf(const QJsonValue &value)
{
    const QByteArray json = compactJson(value);
    return 2 * json.size() + json.count('"') + json.count('\\');
}

QJsonValue clipped(const QJsonValue &value, qsizetype longestText, qsizetype longestList)
{
    if (value.isString())
        return shortened(value.toString(), longestText);
    if (value.isArray()) {
        const QJsonArray all = value.toArray();
        QJsonArray latest;
        for (qsizetype i = std::max<qsizetype>(0, all.size() - longestList); i < all.size(); ++i)
            latest << clipped(all[i], longestText, longestList);
        return latest;
    }
    QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        *member = clipped(*member, longestText, longestList);
    return value.isObject() ? object : value;
}

QJsonObject shrunk(const QJsonObject &value, const QString &hint)
{
    if (costOf(value) <= Budget)
        return value;
    QJsonObject smaller;
    for (const auto &[text, list] :
         {std::pair{4000, 40}, {2000, 20}, {1000, 20}, {500, 20}, {200, 20}, {200, 6}, {80, 3}, {40, 1}}) {
        smaller = clipped(value, text, list).toObject();
        if (costOf(smaller) <= Budget)
            break;
    }
    smaller["cut"] = hint;
    return smaller;
}

} // namespace

QJsonObject structuredResult(const QJsonObject &value, bool isError)
{
    QJsonObject result = textResult(value, isError);
    result["structuredContent"] = value;
    return result;
}

QJsonObject withinBudget(const QJsonObject &value, const QString &hint)
{
    return structuredResult(shrunk(value, hint));
}

QJsonObject pageWithinBudget(const QJsonArray &items, qint64 offset, qint64 limit)
{
    QJsonArray page;
    for (qsizetype used = 0; page.size() < std::min<qsizetype>(limit, items.size());) {
        const QString hint =
            QStringLiteral("Shortened. Call again with offset=%1 and part=1 for all of this item.")
                .arg(offset + page.size());
        const QJsonObject item = shrunk(items[page.size()].toObject(), hint);
        used += costOf(item) + 2;
        if (used > Budget && !page.isEmpty())
            break;
        page << item;
    }
    QJsonObject value{{"items", page}};
    if (page.size() < items.size()) {
        value["nextOffset"] = offset + page.size();
        value["more"] = QStringLiteral("Call again with offset=%1 for more.").arg(offset + page.size());
    }
    return structuredResult(value);
}

QJsonObject partOf(const QJsonObject &value, qint64 part)
{
    // Three bytes is the most that a UTF-16 unit takes, escapes included, and it is there twice.
    constexpr qsizetype Units = Budget / 7;
    const QString whole = QString::fromUtf8(compactJson(value));
    const qint64 parts = (whole.size() + Units - 1) / Units;
    const auto boundary = [&](qint64 index) {
        const qsizetype at = std::min(whole.size(), std::min(index, parts) * Units);
        return at < whole.size() && whole[at].isLowSurrogate() ? at + 1 : at;
    };
    QJsonObject slice{{"part", part},
                      {"parts", parts},
                      {"json", whole.mid(boundary(part - 1), boundary(part) - boundary(part - 1))}};
    if (part < parts)
        slice["more"] = QStringLiteral("Call again with part=%1, and join the pieces of JSON.").arg(part + 1);
    return structuredResult(slice);
}

} // namespace dd
