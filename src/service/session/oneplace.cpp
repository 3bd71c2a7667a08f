#include "service/session/oneplace.h"

namespace dd {

namespace {

QString withPushUrl(const Remote &remote)
{
    return remote.pushUrl.isEmpty()
               ? remote.shown()
               : Msg::tr("%1 (pushing to %2)").arg(remote.shown(), Remote{remote.pushUrl}.shown());
}

tl::unexpected<Error> pointsElsewhere(const QString &message, const Store &store, const Checkout &checkout)
{
    return fail(ErrorCode::RemoteChanged,
                message.arg(withPushUrl(store.settings().remote), withPushUrl(checkout.remote())),
                Remedy::ConfirmRemote);
}

} // namespace

Result<> requirePinnedRemote(Store &store, const Checkout &checkout)
{
    DD_CHECK(store.reloadSettings());
    if (checkout.remote() == store.settings().remote)
        return {};
    return pointsElsewhere(
        Msg::tr("This project is tied to %1, but this repository points to %2, so nothing was sent."), store,
        checkout);
}

bool isOwnRepository(const Store &store, const Checkout &checkout)
{
    const Remote &pinned = store.settings().remote;
    const Remote present = checkout.remote();
    return present == pinned || present.destination() == pinned.destination() || checkout.itself() == pinned;
}

Result<> requireOwnRepository(Store &store, const Checkout &checkout)
{
    // Another process may have confirmed a move since the settings were read.
    DD_CHECK(store.reloadSettings());
    if (isOwnRepository(store, checkout))
        return {};
    return pointsElsewhere(
        Msg::tr("This project is tied to %1, but this repository points to %2, so nothing was written."),
        store, checkout);
}

} // namespace dd
