#include "desktop/overview/chartmodel.h"

#include "desktop/text/format.h"

#include <QLocale>

namespace dd {

void ChartModel::show(const std::vector<Bar> &bars, bool labelsEach, const std::optional<Figure> &total)
{
    m_barCount = static_cast<int>(bars.size());
    m_labelsEach = labelsEach;
    m_total = total;
    m_labels.clear();
    for (const Bar &bar : bars) {
        if (labelsEach || &bar == &bars.front() || &bar == &bars.back())
            m_labels << bar.label;
    }
    setItems(partsOf(bars),
             [](const Part &part) { return QStringLiteral("%1 %2").arg(part.place).arg(part.tier); });
    Q_EMIT changed();
}

std::vector<ChartModel::Part> ChartModel::partsOf(const std::vector<Bar> &bars) const
{
    std::vector<Part> parts;
    double tallest = 0;
    for (int place = 0; const Bar &bar : bars) {
        double height = 0;
        for (int tier = 0; const Figure &figure : bar.figures) {
            if (!figure.refs.isEmpty())
                parts.push_back(
                    {place, tier, height, figure.value, bar.label, amountOf(figure), figure.refs});
            height += figure.value;
            ++tier;
        }
        tallest = std::max(tallest, height);
        ++place;
    }
    if (tallest > 0) {
        for (Part &part : parts) {
            part.base /= tallest;
            part.share /= tallest;
        }
    }
    return parts;
}

QString ChartModel::amountOf(const Figure &figure) const
{
    if (m_unit == Unit::Issues)
        return QString::number(std::llround(figure.value));
    if (figure.refs.isEmpty())
        return QStringLiteral("–");
    return m_unit == Unit::Mean ? QLocale().toString(figure.value, 'f', 1)
                                : Format::duration(figure.value * 3600);
}

QVariant ChartModel::valueOf(int row, int role) const
{
    const auto &part = itemAt<Part>(row);
    switch (role) {
    case PlaceRole: return part.place;
    case TierRole: return part.tier;
    case BaseRole: return part.base;
    case ShareRole: return part.share;
    case LabelRole: return part.label;
    case AmountRole: return part.amount;
    case RefsRole: return part.refs;
    default: return {};
    }
}

} // namespace dd
