#include "service/write/adoption.h"

#include "base/text.h"
#include "trust/scanner.h"

namespace dd {

namespace {

/// Whether a passage is in a line that nobody has approved, and in none that somebody has.
bool isOnlyInUnclearedText(const Projection &projection, const std::string &passage)
{
    projection.want(Wants::WholeLog);
    bool found = false;
    for (const Event *event : projection.log().events()) {
        if (event->text.find(passage) == std::string_view::npos)
            continue;
        if (projection.clearance().lineTrustOf(event->digest()).trust >= Trust::Cleared &&
            !projection.clearance().exclusionOf(event->digest()))
            return false;
        found = true;
    }
    return found;
}

} // namespace

Result<> requireNothingAdoptedUnseen(const Projection &projection, const Events &written, bool wasShown)
{
    for (const Event *event : written) {
        const QString text = qs(event->text);
        for (const Finding &finding : text.isEmpty() ? std::vector<Finding>() : scanText(text)) {
            const QString passage = text.mid(finding.span.start, finding.span.length);
            if ((wasShown ? finding.kind == Finding::Invisible : finding.isAlarm()) &&
                isOnlyInUnclearedText(projection, passage.toStdString())) {
                return fail(ErrorCode::AdoptsMarkedText,
                            Msg::tr("Your text keeps a part of someone else's that nobody has approved, so "
                                    "nothing was written. %1: %2")
                                .arg(finding.message(), shortened(revealed(passage), 200)),
                            Msg::tr("Take that part out, or approve their relay first."));
            }
        }
    }
    return {};
}

} // namespace dd
