#include "service/session/relaycache.h"

namespace dd {

namespace {

struct FoundRelays {
    std::optional<std::uint64_t> version;
    std::vector<InboundRelay> relays;
};

} // namespace

const std::vector<InboundRelay> &relaysOf(Session &session)
{
    const Projection &projection = session.projection();
    auto &found = session.memo<FoundRelays>();
    // On an excerpt, the search is also what notes the lines that are wanted.
    if (projection.wants() || found.version != projection.version())
        found = {projection.version(), findRelays(projection)};
    return found.relays;
}

} // namespace dd
