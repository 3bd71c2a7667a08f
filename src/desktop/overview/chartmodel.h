#pragma once

#include "desktop/binding/listmodel.h"
#include "service/insight/metrics.h"

namespace dd {

/// A bar chart, laid out. Each bar is a stack of figures, and each figure that has issues behind it is a row.
class ChartModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("FlowReport has them")
    Q_PROPERTY(int barCount READ barCount NOTIFY changed)
    /// What goes under the chart: each bar's label if `labelsEach`, or else the first and the last.
    Q_PROPERTY(QStringList labels READ labels NOTIFY changed)
    Q_PROPERTY(bool labelsEach READ labelsEach NOTIFY changed)
    /// The figure for the whole period in words, and its issues. Empty if the chart has none.
    Q_PROPERTY(QString total READ total NOTIFY changed)
    Q_PROPERTY(QString totalRefs READ totalRefs NOTIFY changed)

public:
    enum Role : std::uint16_t {
        /// The number of its bar, and its own number in that from the bottom.
        PlaceRole = FirstRole,
        TierRole,
        /// Where it starts and how tall it is, as fractions of the tallest bar.
        BaseRole,
        ShareRole,
        /// Its bar's label, its value in words, and its issues.
        LabelRole,
        AmountRole,
        RefsRole
    };
    Q_ENUM(Role)

    enum class Unit : std::uint8_t { Issues, Hours, Mean };
    struct Bar {
        QString label;
        std::vector<Figure> figures;
    };

    ChartModel(QObject *parent, Unit unit) : ListModel(parent), m_unit(unit) {}

    void show(const std::vector<Bar> &bars, bool labelsEach, const std::optional<Figure> &total);

    int barCount() const { return m_barCount; }
    QStringList labels() const { return m_labels; }
    bool labelsEach() const { return m_labelsEach; }
    QString total() const { return m_total ? amountOf(*m_total) : QString(); }
    QString totalRefs() const { return m_total ? m_total->refs : QString(); }

Q_SIGNALS:
    void changed();

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Part {
        int place = 0, tier = 0;
        double base = 0, share = 0;
        QString label, amount, refs;

        bool operator==(const Part &) const = default;
    };

    QString amountOf(const Figure &figure) const;
    std::vector<Part> partsOf(const std::vector<Bar> &bars) const;

    Unit m_unit;
    int m_barCount = 0;
    QStringList m_labels;
    bool m_labelsEach = false;
    std::optional<Figure> m_total;
};

} // namespace dd
