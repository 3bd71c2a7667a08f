#include "base/result.h"

namespace dd {

tl::unexpected<Error> fail(Failure kind, const char *code, QString message, QString hint)
{
    return tl::unexpected(Error{kind, code, std::move(message), std::move(hint)});
}

tl::unexpected<Error> fail(const char *code, QString message, QString hint)
{
    return fail(Failure::Failed, code, std::move(message), std::move(hint));
}

} // namespace dd
