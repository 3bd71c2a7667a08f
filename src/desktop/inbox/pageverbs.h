#pragma once

#include "desktop/inbox/amendments.h"
#include "desktop/inbox/pagesource.h"
#include "desktop/inbox/verb.h"

namespace dd {

/// What the person can do with the chosen pages, the usual answer first. `order` is the ref of the order that
/// is on show, of a plan's results.
QList<VerbValue> verbsFor(const ChosenPages &chosen, const QString &order, const Amendments &amendments,
                          bool isOwner);

/// The refs of the orders whose results a plain Accept takes: those that are done or, if none is, all.
QStringList ordersToAccept(const Relay &relay);

} // namespace dd
