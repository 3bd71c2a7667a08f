#pragma once

#include "interchange/foreignissue.h"

#include <QJsonArray>

/// Reads the JSON that `export` writes, in this version or an earlier one.
namespace dd {

bool isOwnExport(const QJsonArray &records);
void readOwnExport(const QJsonArray &records, ForeignTracker &tracker);

} // namespace dd
