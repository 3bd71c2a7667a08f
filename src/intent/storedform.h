#pragma once

#include "intent/intent.h"

#include <QJsonObject>

namespace dd {

/// A planned intent as the outbox stores it. docs/records.md describes this form, and later versions must
/// read it.
QJsonObject storedForm(const Intent &intent);
Intent intentFromStoredForm(const QJsonObject &json);

/// The word that names its kind there and in replies, such as "new" or "untag".
std::string verbOf(const Intent &intent);

} // namespace dd
