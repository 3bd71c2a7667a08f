#pragma once

#include <QString>

namespace dd {

/// `text` without the credentials of any URL in it.
QString withoutCredentials(QString text);

} // namespace dd
