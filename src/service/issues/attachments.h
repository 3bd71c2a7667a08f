#pragma once

#include "service/operation/operation.h"
#include "service/view/sharedreader.h"

namespace dd {

/// Returns the attachment's id and the name of its file.
Result<std::pair<std::string, std::string>> attachImage(Session &session, std::string_view issue,
                                                        std::string_view name, const QByteArray &bytes);

/// The image, whose hash and type were checked when it arrived.
Result<QByteArray> attachedBytes(Session &session, std::string_view id);

QJsonArray attachmentsJson(const SharedReader &view, const Node &issue);

} // namespace dd
