#include "desktop/exposure/texttrace.h"

namespace dd {

TextTrace::TextTrace()
{
    connect(this, &TextTrace::requestChanged, this, &TextTrace::refollow);
}

void TextTrace::follow()
{
    const TraceText request{m_text.trimmed()};
    if (!isActive() || request.text.isEmpty())
        return m_found.pause();
    m_found.follow(project(), [request](Session &session) -> Result<Found> {
        DD_TRY(auto traced, traceText(session, request));
        return Found{std::move(traced), AsPerson::check(session).has_value()};
    });
}

void TextTrace::update()
{
    m_places->show(m_found->places, m_found->mayDecide);
    Q_EMIT changed();
}

} // namespace dd
