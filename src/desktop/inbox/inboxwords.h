#pragma once

#include "service/inbox/entries.h"

/// What the window calls the entries of the inbox.
namespace dd {

/// Such as "Question" or "Finished plan".
QString kindNameOf(const InboxEntry &entry);
QString iconOf(const InboxEntry &entry);

QString titleOfGroup(ItemKind group);

} // namespace dd
