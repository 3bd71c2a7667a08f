#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/exposure/tracemodel.h"

namespace dd {

/// Searches the project for a text, to say who it was released to, by whom and when.
class TextTrace : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY requestChanged)
    Q_PROPERTY(dd::TraceModel *places READ places CONSTANT)
    /// Whether the search is over and has found nothing.
    Q_PROPERTY(bool isNowhere READ isNowhere NOTIFY changed)

public:
    TextTrace();

    TraceModel *places() const { return m_places; }
    bool isNowhere() const { return m_found.isLoaded() && m_found->places.empty(); }

Q_SIGNALS:
    void requestChanged();
    void changed();

protected:
    void follow() override;

private:
    struct Found {
        std::vector<TracedText> places;
        bool mayDecide = false;

        bool operator==(const Found &) const = default;
    };

    void update();

    QString m_text;
    TraceModel *m_places = new TraceModel(this);
    Live<Found> m_found{[this] { update(); }};
};

} // namespace dd
