#include "base/job.h"

#include <QThread>

namespace dd {

Result<> Job::proceed() const
{
    if (cancelled())
        return fail(ErrorCode::Cancelled, Msg::tr("Cancelled."));
    return {};
}

Result<> Job::pause(int milliseconds) const
{
    constexpr int Slice = 20;
    for (; milliseconds > 0 && !cancelled(); milliseconds -= Slice)
        QThread::msleep(static_cast<unsigned long>(std::min(milliseconds, Slice)));
    return proceed();
}

} // namespace dd
