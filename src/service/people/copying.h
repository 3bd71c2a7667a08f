#pragma once

#include "service/people/founding.h"

namespace dd {

/// Makes a fork or a template a project of its own, with a new id, a new store and this machine's person as
/// its root. The board comes along with its links. What the original's people had cleared or excluded stays
/// so, and its members do not come along. If this machine has confirmed no root for the original, the copy is
/// left unprotected, and `root` in the reply is empty.
///
/// `original` is a session that was opened in the copy. It is of no further use there.
Result<Founded> startCopy(Session &original);

} // namespace dd
