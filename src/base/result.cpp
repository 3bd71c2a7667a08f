#include "base/result.h"

namespace dd {

QString Error::text() const
{
    return remedy == Remedy::None ? explanation() : explanation() + u' ' + commandLineAdvice(remedy);
}

tl::unexpected<Error> fail(ErrorCode code, QString message, QString hint)
{
    return tl::unexpected(Error{code, std::move(message), std::move(hint)});
}

tl::unexpected<Error> fail(ErrorCode code, QString message, Remedy remedy)
{
    return tl::unexpected(Error{code, std::move(message), {}, remedy});
}

} // namespace dd
