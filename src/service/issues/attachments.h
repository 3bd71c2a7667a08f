#pragma once

#include "service/view/sharedreader.h"

namespace dd {

/// Images on issues. They never reach the gatekeeper.

struct Attachment {
    QString id, name;
    qint64 bytes = 0;
    QString author;
    Trust trust = Trust::Unverified;
    /// Whether the reader attached it, and so may delete it.
    bool mine = false;

    bool operator==(const Attachment &) const = default;
};

std::vector<Attachment> attachmentsOf(const SharedReader &reader, const Node &issue);

struct AttachImage {
    std::string ref;
    /// The image's path; or only its name, if its bytes are given.
    QString file;
    std::optional<QByteArray> bytes;
};

struct AttachedImage {
    QString id, name;
    /// The name that the image has on the branch.
    QString mediaName;
    qint64 bytes = 0;
};

Result<AttachedImage> addAttachment(Session &session, const AttachImage &request);
Result<AttachedImage> attachImage(Session &session, std::string_view issue, std::string_view name,
                                  const QByteArray &bytes);
/// The image, whose hash and type were checked when it arrived.
Result<QByteArray> attachedBytes(Session &session, std::string_view id);
/// Only whoever attached it may. Git's history keeps the image.
Result<> deleteAttachment(Session &session, const std::string &id);

} // namespace dd
